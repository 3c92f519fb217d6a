// Lays the board out, and draws the scene of the moment.

import { html } from "../../element/dom.js";
import { playerCss } from "../../element/player.js";
import { savedBoardsCss } from "../../element/saved-boards/my-boards.js";
import { CONTROLS } from "../controls.js";
import { figureOf } from "../figure/figure.js";
import filesCss from "../files/files.css";
import type { Files } from "../files/files.js";
import { linkItem } from "../files/share.js";
import { Attention } from "../input/attention.js";
import padCss from "../input/pad.css";
import { hasThirdRow, Pad } from "../input/pad.js";
import { takesDrags } from "../input/selecting.js";
import { Tools } from "../input/tools.js";
import type { Highlights } from "../model/annotations.js";
import { digitAt, isFull } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";
import { blankPosition, isEmpty } from "../model/position.js";
import type { Action, Scene } from "../model/scene.js";
import levelsCss from "../play/levels.css";
import { playScene } from "../play/play.js";
import { pausedScene } from "../play/timer.js";
import picturesCss from "../saved/pictures.css";
import { scannedScene } from "../scan/scanned-scene.js";
import { withAids } from "../solve/setter-aids.js";
import { solutionScene } from "../solve/solution.js";
import { solvingScene } from "../solve/solving.js";
import { readyKit } from "../variants/kit.js";
import { joined } from "../words.js";
import aboutCss from "./about.css";
import { About } from "./about.js";
import { Caption } from "./caption.js";
import gridCss from "./cell-grid.css";
import { CellGrid } from "./cell-grid.js";
import coordinatesCss from "./coordinates.css";
import { Coordinates } from "./coordinates.js";
import layersCss from "./layers.css";
import { menuItems } from "./menu.js";
import sideCss from "./side.css";
import stepperCss from "./stepper.css";
import { Toolbar } from "./toolbar.js";
import { VerdictBox } from "./verdict.js";

export const viewCss = [
  playerCss,
  ...savedBoardsCss,
  gridCss,
  layersCss,
  aboutCss,
  coordinatesCss,
  picturesCss,
  sideCss,
  stepperCss,
  padCss,
  levelsCss,
  filesCss,
];

export class View {
  readonly #model: SudokuModel;
  readonly #grid: CellGrid;
  readonly #coordinates: Coordinates;
  readonly #caption: Caption;
  readonly #pad: Pad;
  readonly #tools: Tools;
  readonly #about: About;
  readonly #toolbar: Toolbar;
  readonly #files: Files;
  readonly #verdict = new VerdictBox();
  readonly #layer = html("div");
  readonly #window = html("div", { class: "window" });
  readonly #bar = html("div");
  readonly #controls = html("div");
  readonly #details = html("div");
  readonly #stage = html("div", { class: "stage" });
  readonly #side = html("div", { class: "side" });
  readonly #attention: Attention;
  /** The cell that a zoomed grid was last scrolled to. */
  #followed: Element | undefined;

  constructor(model: SudokuModel, files: Files) {
    this.#model = model;
    this.#grid = new CellGrid(model);
    this.#coordinates = new Coordinates(this.#grid.element);
    this.#caption = new Caption(model);
    this.#pad = new Pad(model);
    this.#tools = new Tools(model);
    this.#about = new About(model);
    this.#files = files;
    this.#toolbar = new Toolbar(model, () => menuItems(model, this.#files));
    const { frame } = model.shell;
    this.#coordinates.element.append(this.#layer);
    this.#window.append(this.#coordinates.element);
    this.#stage.append(this.#window, this.#caption.element);
    const usual = [this.#bar, this.#tools.element, this.#pad.element, this.#toolbar.element];
    const told = [this.#controls, this.#verdict.element, this.#details];
    this.#side.append(files.pager, ...usual, ...told, files.list);
    frame.append(this.#stage, this.#side);
    this.#attention = new Attention(model, this.#grid, this.#pad.element);
  }

  focus(options?: FocusOptions): void {
    this.#grid.focus(options);
  }

  draw(): void {
    const model = this.#model;
    const { shell, mode } = model;
    const focused = shell.root.activeElement;
    const scene = this.#scene();
    model.drawn = scene;
    shell.frame.classList.toggle(
      "bare",
      mode === "view" || !CONTROLS.some((name) => shell.shows(name)),
    );
    shell.frame.classList.toggle("finished", mode === "play" && model.complete);
    shell.frame.classList.toggle("close-up", Boolean(scene.closeUp));
    const extraRows = [model.showsTools || scene.bar, hasThirdRow(model.geometry)].filter(
      Boolean,
    ).length;
    shell.frame.style.setProperty("--extra-rows", `${extraRows}`);
    shell.frame.classList.toggle("large", model.geometry.size > 16);
    this.#side.hidden = mode === "view";
    this.#drawGrid(scene);
    hold(this.#layer, scene.cover ?? scene.tracing);
    this.#caption.draw(scene.legend ?? this.#sums(scene));
    this.#drawAbout(scene);
    this.#drawSide(scene);
    shell.inView.show(this.#stage, this.#result(scene));

    // A control that has just gone must not take the focus with it.
    if (focused && (!focused.isConnected || focused.closest("[hidden], .covered"))) {
      const heir = scene.controls?.querySelector<HTMLElement>(".primary") ?? this.#grid;
      heir.focus({ preventScroll: true });
    }
  }

  #drawGrid(scene: Scene): void {
    const model = this.#model;
    const highlights = this.#highlights(scene);
    const drawing = scene.blank ? undefined : model.rulebook?.drawing;
    const sheet = { ...(scene.position ?? model.position), drawing, centred: model.showsTools };
    const figure = figureOf(model.geometry, sheet, scene, highlights);
    const grid = this.#grid;
    grid.draw(figure);
    grid.paper.classList.toggle("covered", Boolean(scene.cover));
    grid.paper.classList.toggle("dragging", takesDrags(model, scene) && !model.zoomed);
    this.#coordinates.draw(figure, Boolean(scene.coordinates));
    this.#window.classList.toggle("zoomed", model.zoomed);
    const cursor = model.zoomed ? grid.cursor : undefined;
    if (cursor !== this.#followed) cursor?.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#followed = cursor;
  }

  #drawAbout(scene: Scene): void {
    const { element } = this.#about;
    const place = this.#side.hidden ? this.#stage : this.#side;
    if (element.parentNode !== place) place.append(element);
    this.#about.draw(!scene.controls && !scene.details && !scene.blank);
  }

  #sums(scene: Scene): string | undefined {
    const { touched, mode, rulebook } = this.#model;
    const isSelecting = touched && mode !== "view" && !scene.position && !scene.coordinates;
    return isSelecting && rulebook?.drawing?.summed.length
      ? readyKit()?.sums(this.#model)
      : undefined;
  }

  #drawSide(scene: Scene): void {
    const { shell, notice, position, touched } = this.#model;
    const allowed = (offer: Action | false): offer is Action =>
      offer && (!offer.control || shell.shows(offer.control));
    const actions = scene.actions?.filter(allowed) ?? [];
    this.#pad.element.hidden = this.#toolbar.element.hidden = scene.controls !== undefined;
    this.#side.classList.toggle("listing", scene.details?.matches(".steps") ?? false);
    this.#pad.draw(scene);
    this.#tools.draw(!scene.controls);
    hold(this.#bar, scene.bar);
    this.#files.draw(scene.controls !== undefined);
    const collecting = !this.#files.pager.hidden;
    this.#side.classList.toggle("collecting", collecting && !position.playing);
    const needsPad = this.#attention.isWriting && touched && !scene.locked;
    this.#side.classList.toggle("answering", Boolean(scene.answers) && !needsPad);
    this.#toolbar.draw(
      !actions.some((offer) => offer.primary) && scene.tone !== "bad" && !scene.bar,
    );
    this.#verdict.draw(joined(scene.text, notice), scene.tone, actions);
    hold(this.#controls, scene.controls);
    hold(this.#details, scene.details);
  }

  /** The last part of what a press has produced that must be seen. */
  #result(scene: Scene): Element | undefined {
    // Scrolling would move Next from under the finger.
    if (this.#side.matches(".collecting") && !scene.coordinates) return this.#files.pager;
    const marked = this.#side.querySelector("[data-in-view]");
    if (marked) return marked;
    return scene.text ? this.#verdict.lead : scene.controls;
  }

  #scene(): Scene {
    const model = this.#model;
    // The frame is inert where the engine can't load, and the shell says why.
    if (!model.started) return { text: model.shell.frame.inert ? "" : model.say("loading") };
    const { rulebook } = model;
    const scene = model.scene ?? restingScene(model);
    if (!rulebook || scene.position || isFull(model.position.shown)) return scene;
    const { cells, rules } = rulebook.broken(model.value);
    return {
      ...scene,
      flags: { clash: cells, ...scene.flags },
      rules: { broken: rules, ...scene.rules },
    };
  }

  #highlights(scene: Scene): Highlights {
    const model = this.#model;
    // While a rule's cells are picked, the cursor is none of them.
    if (scene.onPicked) return { picked: model.picked };
    if (scene.position) return { digit: scene.spotlight };
    const { mode, touched, selected, picked, value, brush } = model;
    const chosen = model.ink === "colour" ? undefined : brush;
    if (mode === "view" || !(touched || isEmpty(model.position))) return { digit: chosen };
    if (mode === "solve" || !model.started || model.scene?.flags) return { selected, picked };
    if (model.complete) return {};
    if (picked.length > 1) return { selected, picked, digit: chosen };
    return {
      selected,
      picked,
      peers: model.rulebook?.peersOf(selected),
      digit: chosen || model.spotlight || digitAt(value, selected),
    };
  }
}

function restingScene(model: SudokuModel): Scene {
  // Without its rules it would look like another puzzle. The alert says what is missing.
  if (!model.rulebook) return { text: "", position: blankPosition(model.geometry), blank: true };
  if (model.mode === "view") return { text: "" };
  if (model.paused) return pausedScene(model);
  if (isFull(model.position.shown)) return solutionScene(model);
  if (model.mode === "play") return scannedScene(model) ?? playScene(model);
  const editor = model.isEditing ? readyKit()?.editorScene(model, linkItem(model)) : undefined;
  return withAids(model, editor ?? scannedScene(model) ?? solvingScene(model));
}

/** Shows `content` in `slot`, without disturbing it if it is there already. */
function hold(slot: HTMLElement, content: HTMLElement | undefined): void {
  slot.hidden = !content;
  if (slot.firstChild !== (content ?? null)) slot.replaceChildren(...(content ? [content] : []));
}

// Lays the board out, and draws the scene of the moment.

import { clashes } from "../../api/sudoku/diagnose.js";
import { html } from "../../element/dom.js";
import { playerCss } from "../../element/player.js";
import { savedBoardsCss } from "../../element/saved-boards/my-boards.js";
import { CONTROLS } from "../controls.js";
import { figureOf } from "../figure/figure.js";
import filesCss from "../files/files.css";
import type { Files } from "../files/files.js";
import { Attention } from "../input/attention.js";
import padCss from "../input/pad.css";
import { Pad } from "../input/pad.js";
import type { Highlights } from "../model/annotations.js";
import { peersOf } from "../model/cells.js";
import { digitAt, isBlank, isFull } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";
import type { Action, Scene } from "../model/scene.js";
import levelsCss from "../play/levels.css";
import { playScene } from "../play/play.js";
import { pausedScene } from "../play/timer.js";
import picturesCss from "../saved/pictures.css";
import { scannedScene } from "../scan/scanned-scene.js";
import { solutionScene } from "../solve/solution.js";
import { solvingScene } from "../solve/solving.js";
import { joined } from "../words.js";
import { Caption } from "./caption.js";
import gridCss from "./cell-grid.css";
import { CellGrid } from "./cell-grid.js";
import coordinatesCss from "./coordinates.css";
import { Coordinates } from "./coordinates.js";
import { menuItems } from "./menu.js";
import sideCss from "./side.css";
import stepperCss from "./stepper.css";
import { Toolbar } from "./toolbar.js";
import { VerdictBox } from "./verdict.js";

export const viewCss = [
  playerCss,
  ...savedBoardsCss,
  gridCss,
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
  readonly #toolbar: Toolbar;
  readonly #files: Files;
  readonly #verdict = new VerdictBox();
  readonly #layer = html("div");
  readonly #controls = html("div");
  readonly #details = html("div");
  readonly #stage = html("div", { class: "stage" });
  readonly #side = html("div", { class: "side" });
  readonly #attention: Attention;

  constructor(model: SudokuModel, files: Files) {
    this.#model = model;
    this.#grid = new CellGrid(model);
    this.#coordinates = new Coordinates(this.#grid.element);
    this.#caption = new Caption(model);
    this.#pad = new Pad(model);
    this.#files = files;
    this.#toolbar = new Toolbar(model, () => menuItems(model, this.#files));
    const { frame } = model.shell;
    this.#coordinates.element.append(this.#layer);
    this.#stage.append(this.#coordinates.element, this.#caption.element);
    const usual = [this.#pad.element, this.#toolbar.element];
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
    shell.frame.classList.toggle(
      "bare",
      mode === "view" || !CONTROLS.some((name) => shell.shows(name)),
    );
    shell.frame.classList.toggle("finished", mode === "play" && model.complete);
    shell.frame.classList.toggle("close-up", Boolean(scene.closeUp));
    this.#side.hidden = mode === "view";
    const highlights = scene.position ? { digit: scene.spotlight } : this.#highlights();
    this.#grid.draw(figureOf(model.geometry, scene.position ?? model.position, scene, highlights));
    this.#coordinates.draw(model.geometry.size, Boolean(scene.coordinates));
    this.#grid.element.classList.toggle("covered", Boolean(scene.cover));
    hold(this.#layer, scene.cover ?? scene.tracing);
    this.#caption.draw(scene.legend);
    this.#drawSide(scene);
    shell.inView.show(this.#stage, this.#result(scene));

    // A control that has just gone must not take the focus with it.
    if (focused && (!focused.isConnected || focused.closest("[hidden], .covered"))) {
      const heir = scene.controls?.querySelector<HTMLElement>(".primary") ?? this.#grid;
      heir.focus({ preventScroll: true });
    }
  }

  #drawSide(scene: Scene): void {
    const { shell, notice, position, touched } = this.#model;
    const allowed = (offer: Action | false): offer is Action =>
      offer && (!offer.control || shell.shows(offer.control));
    const actions = scene.actions?.filter(allowed) ?? [];
    this.#pad.element.hidden = this.#toolbar.element.hidden = scene.controls !== undefined;
    this.#side.classList.toggle("listing", scene.details?.matches(".steps") ?? false);
    this.#pad.draw();
    this.#files.draw(scene.controls !== undefined);
    const collecting = !this.#files.pager.hidden;
    this.#side.classList.toggle("collecting", collecting && !position.playing);
    const needsPad = this.#attention.isWriting && touched && !scene.locked;
    this.#side.classList.toggle("answering", Boolean(scene.answers) && !needsPad);
    this.#toolbar.draw(!actions.some((offer) => offer.primary) && scene.tone !== "bad");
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
    const scene = model.scene ?? restingScene(model);
    if (scene.position || isFull(model.position.shown)) return scene;
    const clash = clashes(model.value).flatMap(({ cells }) => cells);
    return { ...scene, flags: { clash, ...scene.flags } };
  }

  #highlights(): Highlights {
    const model = this.#model;
    const { mode, touched, selected, value } = model;
    if (mode === "view" || !(touched || isBlank(value))) return {};
    if (mode === "solve" || !model.started || model.scene?.flags) return { selected };
    if (model.complete) return {};
    return {
      selected,
      peers: peersOf(model.geometry, selected),
      digit: model.spotlight || digitAt(value, selected),
    };
  }
}

function restingScene(model: SudokuModel): Scene {
  if (model.mode === "view") return { text: "" };
  if (model.paused) return pausedScene(model);
  if (isFull(model.position.shown)) return solutionScene(model);
  return scannedScene(model) ?? (model.mode === "play" ? playScene : solvingScene)(model);
}

/** Shows `content` in `slot`, without disturbing it if it is there already. */
function hold(slot: HTMLElement, content: HTMLElement | undefined): void {
  slot.hidden = !content;
  if (slot.firstChild !== (content ?? null)) slot.replaceChildren(...(content ? [content] : []));
}

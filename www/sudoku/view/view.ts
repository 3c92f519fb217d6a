// Lays the board out, and draws the scene of the moment.

import { clashes } from "../../api/sudoku/diagnose.js";
import { html } from "../../element/dom.js";
import { playerCss } from "../../element/player.js";
import { CONTROLS } from "../controls.js";
import { figureOf } from "../figure/figure.js";
import filesCss from "../files/files.css";
import { Files } from "../files/files.js";
import { digitFor, pressKey } from "../input/keys.js";
import padCss from "../input/pad.css";
import { Pad } from "../input/pad.js";
import type { Highlights } from "../model/annotations.js";
import { peersOf } from "../model/cells.js";
import { digitAt, isBlank, isFull } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";
import type { Action, Scene } from "../model/scene.js";
import levelsCss from "../play/levels.css";
import { playScene } from "../play/play.js";
import { solutionScene } from "../solve/solution.js";
import { solvingScene } from "../solve/solving.js";
import { joined } from "../words.js";
import { Caption } from "./caption.js";
import gridCss from "./cell-grid.css";
import { CellGrid } from "./cell-grid.js";
import { menuItems } from "./menu.js";
import sideCss from "./side.css";
import stepperCss from "./stepper.css";
import { Toolbar } from "./toolbar.js";
import { VerdictBox } from "./verdict.js";

export const viewCss = [playerCss, gridCss, sideCss, stepperCss, padCss, levelsCss, filesCss];

export class View {
  readonly #model: SudokuModel;
  readonly #grid: CellGrid;
  readonly #caption: Caption;
  readonly #pad: Pad;
  readonly #toolbar: Toolbar;
  readonly #files: Files;
  readonly #verdict = new VerdictBox();
  readonly #controls = html("div");
  readonly #details = html("div");
  readonly #side = html("div", { class: "side" });

  constructor(model: SudokuModel) {
    this.#model = model;
    this.#grid = new CellGrid(model);
    this.#caption = new Caption(model);
    this.#pad = new Pad(model);
    this.#files = new Files(model);
    this.#toolbar = new Toolbar(model, () => menuItems(model, this.#files));
    const { frame } = model.shell;
    const stage = html("div", { class: "stage" }, this.#grid.element, this.#caption.element);
    const usual = [this.#pad.element, this.#toolbar.element];
    this.#side.append(...usual, this.#controls, this.#verdict.element, this.#details);
    this.#side.prepend(this.#files.element);
    frame.append(stage, this.#side);
    frame.addEventListener("keydown", (event) => this.#onKey(event));
    // The focus goes to the grid and not to the key, so that typing can carry on.
    this.#pad.element.addEventListener("mousedown", (event) => {
      event.preventDefault();
      this.#grid.focus({ preventScroll: true });
    });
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
    this.#side.hidden = mode === "view";
    const highlights = scene.position ? { digit: scene.spotlight } : this.#highlights();
    this.#grid.draw(figureOf(model.geometry, scene.position ?? model.position, scene, highlights));
    this.#caption.draw(scene.legend);
    this.#drawSide(scene);

    // A control that has just gone must not take the focus with it.
    if (focused && (!focused.isConnected || focused.closest("[hidden]"))) {
      const heir = scene.controls?.querySelector<HTMLElement>(".primary") ?? this.#grid;
      heir.focus({ preventScroll: true });
    }
  }

  #drawSide(scene: Scene): void {
    const { shell, notice } = this.#model;
    const allowed = (offer: Action | false): offer is Action =>
      offer && (!offer.control || shell.shows(offer.control));
    const actions = scene.actions?.filter(allowed) ?? [];
    this.#pad.element.hidden = this.#toolbar.element.hidden = scene.controls !== undefined;
    this.#side.classList.toggle("listing", scene.details !== undefined);
    this.#pad.draw();
    this.#files.draw(scene.controls !== undefined);
    this.#placeVerdict(!this.#files.element.hidden);
    this.#toolbar.draw(!actions.some((offer) => offer.primary) && scene.tone !== "bad");
    this.#verdict.draw(joined(scene.text, notice), scene.tone, actions);
    hold(this.#controls, scene.controls);
    hold(this.#details, scene.details);
  }

  /** Under a collection's list, the verdict would be far from the grid. */
  #placeVerdict(first: boolean): void {
    if (first === this.#side.classList.contains("collecting")) return;
    this.#side.classList.toggle("collecting", first);
    (first ? this.#files.element : this.#details).before(this.#verdict.element);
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

  #onKey(event: KeyboardEvent): void {
    const elsewhere = (event.target as Element).closest(".panel, [role=menu]");
    if (elsewhere || event.defaultPrevented) return;
    const inGrid = this.#grid.hasFocus;
    if (!pressKey(this.#model, event, inGrid)) return;
    event.preventDefault();
    if (inGrid || digitFor(this.#model.geometry, event.key) !== undefined) this.#grid.focus();
  }
}

function restingScene(model: SudokuModel): Scene {
  if (model.mode === "view") return { text: "" };
  if (isFull(model.position.shown)) return solutionScene(model);
  return model.mode === "play" ? playScene(model) : solvingScene(model);
}

/** Shows `content` in `slot`, without disturbing it if it is there already. */
function hold(slot: HTMLElement, content: HTMLElement | undefined): void {
  slot.hidden = !content;
  if (slot.firstChild !== (content ?? null)) slot.replaceChildren(...(content ? [content] : []));
}

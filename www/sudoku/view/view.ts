// Lays the board out, and draws the scene of the moment.

import { joined } from "../../api/messages/wording.js";
import { answerCss } from "../../element/answer-panel.js";
import { hold, html } from "../../element/dom.js";
import { savedBoardsCss } from "../../element/saved-boards/my-boards.js";
import { playerCss } from "../../element/search/player.js";
import { CONTROLS } from "../controls.js";
import { figureOf } from "../figure/figure.js";
import filesCss from "../files/files.css";
import type { Files } from "../files/files.js";
import { Attention } from "../input/attention.js";
import padCss from "../input/pad.css";
import { hasThirdRow, Pad } from "../input/pad.js";
import { takesDrags } from "../input/selecting.js";
import { SolverTools } from "../input/tools.js";
import type { SudokuModel } from "../model/model.js";
import type { Action, Scene } from "../model/scene.js";
import levelsCss from "../play/levels.css";
import picturesCss from "../saved/pictures.css";
import searchCss from "../search/search.css";
import { Watching } from "../search/watching.js";
import aboutCss from "./about.css";
import { About } from "./about.js";
import { Caption } from "./caption.js";
import gridCss from "./cell-grid.css";
import { CellGrid } from "./cell-grid.js";
import coordinatesCss from "./coordinates.css";
import { Coordinates } from "./coordinates.js";
import layersCss from "./layers.css";
import { menuItems } from "./menu.js";
import printCss from "./print.css";
import { highlightsOf, legendOf, sceneOf } from "./scene-of.js";
import sideCss from "./side.css";
import stepperCss from "./stepper.css";
import { Toolbar } from "./toolbar.js";
import { VerdictBox } from "./verdict.js";

export const viewCss = [
  playerCss,
  answerCss,
  ...savedBoardsCss,
  gridCss,
  layersCss,
  aboutCss,
  coordinatesCss,
  picturesCss,
  searchCss,
  sideCss,
  stepperCss,
  padCss,
  levelsCss,
  filesCss,
  printCss,
];

/** A larger grid may grow past the board's usual size. */
const LARGEST_USUAL_SIZE = 16;

export class View {
  readonly #model: SudokuModel;
  readonly #grid: CellGrid;
  readonly #coordinates: Coordinates;
  readonly #caption: Caption;
  readonly #pad: Pad;
  readonly #tools: SolverTools;
  readonly #about: About;
  readonly #toolbar: Toolbar;
  readonly #files: Files;
  readonly #watching: Watching;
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
    this.#tools = new SolverTools(model);
    this.#about = new About(model);
    this.#files = files;
    this.#watching = new Watching(model);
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
    const search = this.#watching.draw();
    const scene = search ?? sceneOf(model);
    const isGridAlone = model.isReadOnly && !search;
    model.drawn = scene;
    shell.frame.classList.toggle(
      "bare",
      isGridAlone || !(search || CONTROLS.some((name) => shell.shows(name))),
    );
    shell.frame.classList.toggle("finished", mode === "play" && model.complete);
    shell.frame.classList.toggle("close-up", Boolean(scene.closeUp));
    const extraRows =
      Number(model.pen.showsTools || Boolean(scene.bar)) + Number(hasThirdRow(model.geometry));
    shell.frame.style.setProperty("--extra-rows", `${extraRows}`);
    shell.frame.classList.toggle("large", model.geometry.size > LARGEST_USUAL_SIZE);
    this.#side.hidden = isGridAlone;
    this.#drawGrid(scene);
    hold(this.#layer, scene.cover ?? scene.tracing);
    this.#caption.draw(legendOf(model, scene));
    this.#drawAbout(scene);
    this.#drawSide(scene);
    shell.inView.show(this.#stage, this.#result(scene));

    // A control that has just gone must not take the focus with it.
    if (focused && (!focused.isConnected || focused.closest("[hidden], .covered"))) {
      const heir = scene.controls?.querySelector<HTMLElement>(".printout, .primary") ?? this.#grid;
      heir.focus({ preventScroll: true });
    }
  }

  /** The slowest part of the first drawing, which needs no engine. */
  drawClues(): void {
    if (!this.#grid.isDrawn) this.#drawGrid({ text: "" });
  }

  /** The board as it stands, with no pause, hint or panel in its way. The next redraw undoes it. */
  drawForPrint(): void {
    const { watcher, rulebook, shell } = this.#model;
    if (watcher.isOn || !rulebook) return;
    this.#drawGrid({ text: "" });
    this.#drawAbout({ text: "" });
    this.#caption.draw(undefined);
    addEventListener("afterprint", () => shell.redraw(), { once: true });
  }

  #drawGrid(scene: Scene): void {
    const model = this.#model;
    const highlights = highlightsOf(model, scene);
    const drawing = scene.blank ? undefined : model.rulebook?.drawing;
    const sheet = { ...(scene.position ?? model.position), drawing, centred: model.pen.showsTools };
    const figure = figureOf(model.geometry, sheet, scene, highlights);
    const grid = this.#grid;
    grid.draw(figure);
    grid.paper.classList.toggle("covered", Boolean(scene.cover));
    grid.paper.classList.toggle("dragging", takesDrags(model, scene));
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
}

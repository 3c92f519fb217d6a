// A board of more than 32 queens, on a canvas with zoom and pan. One cell, the cursor, stands for
// the whole grid to the keyboard and to screen readers.

import { clamp } from "../../element/clamp.js";
import { html, setAttributes } from "../../element/dom.js";
import { digitOf } from "../../element/keys.js";
import { button, setEnabled } from "../../element/widgets.js";
import { type Area, wholeBoard } from "../figure/area.js";
import type { Scene } from "../figure/scene.js";
import { COLOURS, type Palette } from "../figure/styles.js";
import { listenForPanZoom } from "../input/pan-zoom.js";
import { actionOfClick, actionOfKey, moveCursor, type OnSquare } from "../input/square-actions.js";
import type { BoardShell } from "../labels.js";
import { nearestQueen, type Square } from "../model/square.js";
import { queensIcons } from "../view/icons.js";
import { describer } from "./describe.js";
import { DETAILED_SPAN, paint } from "./paint.js";

const CLOSEST_SPAN = 8;
const ZOOM_STEP = 3;
/** With more in view, on average, any part of the board has some. */
const FEW_QUEENS = 20;
/** How far from the edge, as a share of the view, the queen that is zoomed in on stays. */
const MARGIN = 0.1;
/** More pixels than this would make panning slow. */
const MOST_PIXELS = 1120;

export class Canvas {
  readonly element: HTMLElement;
  /** The zoom buttons. They go beside the board, where they cover no square. */
  readonly zoom = html("div", { class: "row", "data-control": "zoom" });
  readonly #shell: BoardShell;
  readonly #onSquare: OnSquare;
  readonly #canvas = html("canvas", { "aria-hidden": "true" });
  readonly #cell = html("div", { class: "cursor", role: "gridcell", tabindex: 0 });
  readonly #row = html("div", { role: "row" }, this.#cell);
  readonly #grid = html("div", { class: "surface", role: "grid" }, this.#row);
  readonly #zoomIn = this.#zoomButton("zoomIn", () => this.#approach());
  readonly #zoomOut = this.#zoomButton("zoomOut", () => this.#zoom(1 / ZOOM_STEP));
  readonly #zoomFit = this.#zoomButton("zoomFit", () => this.#zoom(0));
  #n = 0;
  #scene: Scene | undefined;
  #area: Area = wholeBoard(0);
  #cursor: Square = [0, 0];
  #pixels = 0;
  #painted = "";

  constructor(shell: BoardShell, onSquare: OnSquare) {
    this.#shell = shell;
    this.#onSquare = onSquare;
    this.zoom.append(this.#zoomIn, this.#zoomOut, this.#zoomFit);
    this.element = html("div", { class: "board", part: "board" }, this.#canvas, this.#grid);
    listenForPanZoom(this.#grid, {
      pan: (x, y) => this.#pan(x, y),
      zoom: (factor, x, y) => this.#pinch(factor, x, y),
      tap: (event, x, y) => this.#tap(event, x, y),
    });
    this.#grid.addEventListener("keydown", (event) => this.#press(event) && event.preventDefault());
    for (const type of ["focusin", "focusout"]) {
      this.#grid.addEventListener(type, () => shell.redraw());
    }
    new ResizeObserver(([entry]) => {
      const pixels = Math.round((entry?.contentRect.width ?? 0) * devicePixelRatio);
      this.#pixels = Math.min(pixels, MOST_PIXELS);
      shell.redraw();
    }).observe(this.#grid);
  }

  get pointed(): Square | undefined {
    return this.#shell.root.activeElement === this.#cell ? this.#cursor : undefined;
  }

  draw(scene: Scene, editable: boolean): void {
    const { n } = scene;
    if (n !== this.#n) {
      this.#n = n;
      this.#area = wholeBoard(n);
      this.#cursor = [n >> 1, n >> 1];
    }
    const { top, left, span } = this.#area;
    const [row, column] = this.#cursor;
    setAttributes(this.#grid, {
      "aria-label": this.#shell.say("board", { n }),
      "aria-rowcount": n,
      "aria-colcount": n,
      "aria-readonly": !editable && "true",
    });
    setAttributes(this.#row, { "aria-rowindex": row + 1 });
    const name = describer(this.#shell, scene)(this.#cursor);
    setAttributes(this.#cell, { "aria-colindex": column + 1, "aria-label": name });
    const percent = (squares: number) => `${(100 * squares) / span}%`;
    const place = { top: percent(row + 0.5 - top), left: percent(column + 0.5 - left) };
    Object.assign(this.#cell.style, place, { width: percent(1) });
    this.#grid.classList.toggle("zoomed", span < n);
    setEnabled(this.#zoomIn, span > CLOSEST_SPAN);
    setEnabled(this.#zoomOut, span < n);
    setEnabled(this.#zoomFit, span < n);
    this.#paint(scene);
  }

  #paint(scene: Scene): void {
    const style = getComputedStyle(this.#canvas);
    const colours = COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`)]);
    const painting = JSON.stringify([this.#area, this.#pixels, colours]);
    if (!this.#pixels || (scene === this.#scene && painting === this.#painted)) return;
    this.#scene = scene;
    this.#painted = painting;
    paint(this.#canvas, this.#pixels, scene, this.#area, Object.fromEntries(colours) as Palette);
  }

  /** Says whether the key meant anything. */
  #press(event: KeyboardEvent): boolean {
    const { span } = this.#area;
    const action = actionOfKey(event);
    const stride = span <= DETAILED_SPAN ? 1 : Math.ceil(span / 20);
    const next = moveCursor(event, this.#cursor, this.#n, stride);
    const key = event.ctrlKey || event.metaKey ? "" : event.key;
    if (action) this.#onSquare(action, this.#cursor);
    else if (key === "PageUp" || key === "PageDown") this.#visitQueen(key === "PageUp" ? -1 : 1);
    else if (next) this.#visit(next);
    else if (key === "+" || key === "=") this.#approach();
    else if (key === "-") this.#zoom(1 / ZOOM_STEP);
    else if (key && digitOf(event)?.digit === 0) this.#zoom(0);
    else return false;
    return true;
  }

  #tap(event: MouseEvent, x: number, y: number): void {
    const { top, left, span } = this.#area;
    const squareAt = (at: number) => clamp(Math.floor(at), 0, this.#n - 1);
    this.#cursor = [squareAt(top + y * span), squareAt(left + x * span)];
    this.#cell.focus({ preventScroll: true });
    this.#shell.redraw();
    if (span <= DETAILED_SPAN) this.#onSquare(actionOfClick(event), this.#cursor);
    else this.#approach();
  }

  /** Zooms in on the queen nearest the cursor, since a large board is nearly all empty. */
  #approach(): void {
    this.#cursor = nearestQueen(this.#scene?.columns ?? [], this.#cursor);
    this.#centre(Math.max(this.#area.span / ZOOM_STEP, CLOSEST_SPAN));
  }

  /** Zooms about a point. Where that would soon show no queen, it leans towards the nearest. */
  #pinch(factor: number, x: number, y: number): void {
    const { top, left, span } = this.#area;
    const next = Math.max(span / factor, CLOSEST_SPAN);
    const queensInView = next ** 2 / this.#n;
    if (next >= span || queensInView > FEW_QUEENS) {
      this.#zoom(factor, x, y);
      return;
    }
    const pointed: Square = [Math.floor(top + y * span), Math.floor(left + x * span)];
    const [row, column] = nearestQueen(this.#scene?.columns ?? [], pointed);
    // She keeps her place on the screen, or comes in from its edge.
    const place = (square: number, edge: number) =>
      clamp((square + 0.5 - edge) / span, MARGIN, 1 - MARGIN);
    this.#cursor = [row, column];
    this.#show(row + 0.5 - place(row, top) * next, column + 0.5 - place(column, left) * next, next);
  }

  #visitQueen(rowsOn: number): void {
    const row = clamp(this.#cursor[0] + rowsOn, 0, this.#n - 1);
    this.#visit([row, this.#scene?.columns[row] ?? this.#cursor[1]]);
  }

  #visit(square: Square): void {
    const { top, left, span } = this.#area;
    const offsets = [square[0] - top, square[1] - left];
    this.#cursor = square;
    if (offsets.some((offset) => offset < 0 || offset + 1 > span)) this.#centre(span);
    this.#shell.redraw();
  }

  #centre(span: number): void {
    const [row, column] = this.#cursor;
    this.#show(row + 0.5 - span / 2, column + 0.5 - span / 2, span);
  }

  #pan(x: number, y: number): void {
    const { top, left, span } = this.#area;
    this.#show(top - y * span, left - x * span, span);
  }

  #zoom(factor: number, x = 0.5, y = 0.5): void {
    const { top, left, span } = this.#area;
    const next = clamp(span / factor, CLOSEST_SPAN, this.#n);
    this.#show(top + y * (span - next), left + x * (span - next), next);
  }

  /** Keeps the view on the board, and the cursor in the view. */
  #show(wantedTop: number, wantedLeft: number, span: number): void {
    const top = clamp(wantedTop, 0, this.#n - span);
    const left = clamp(wantedLeft, 0, this.#n - span);
    const within = (at: number, edge: number) =>
      clamp(at, Math.ceil(edge), Math.floor(edge + span) - 1);
    this.#area = { top, left, span };
    this.#cursor = [within(this.#cursor[0], top), within(this.#cursor[1], left)];
    this.#shell.redraw();
  }

  #zoomButton(label: "zoomIn" | "zoomOut" | "zoomFit", onClick: () => void): HTMLElement {
    return button({ label, icon: queensIcons[label], onClick });
  }
}

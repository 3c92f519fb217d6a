// A picture with four corners on it, which a finger, a mouse or the arrow keys move.

import type { Size } from "../api/photo/size.js";
import type { Point } from "../api/photo/types.js";
import { clamp } from "../element/clamp.js";
import { html } from "../element/dom.js";
import type { Label } from "../sudoku/labels.js";
import { canvasOf } from "./canvas.js";
import { Outline } from "./outline.js";

const NAMES: Label[] = ["scanTopLeft", "scanTopRight", "scanBottomRight", "scanBottomLeft"];
const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** As shares of the picture's longer side. */
const STEP = 0.01;
const STEP_WITH_SHIFT = 0.05;
/** A press that strays less than this on the screen is a tap. */
const TAP_PIXELS = 4;

export class CornerHandles {
  readonly element: HTMLElement;
  /** In the picture's pixels. */
  corners: Point[];
  readonly #size: Size;
  readonly #picture: HTMLElement;
  readonly #outline = new Outline();
  readonly #handles = NAMES.map((name) =>
    html("button", { type: "button", class: "handle", "data-name": name }),
  );

  constructor(pixels: ImageData, corners = middleSquare(pixels)) {
    const { width, height } = pixels;
    this.#size = { width, height };
    this.corners = corners;
    const canvas = canvasOf(pixels, { role: "img", "data-name": "scanPhoto" });
    this.#picture = html("div", {}, canvas, this.#outline.element, ...this.#handles);
    this.#picture.style.width = `${(100 * width) / Math.max(width, height)}%`;
    this.element = html("div", { class: "corners" }, this.#picture);
    this.element.addEventListener("pointerdown", (event) => this.#drag(event));
    this.#handles.forEach((handle, corner) => {
      handle.addEventListener("keydown", (event) => this.#nudge(corner, event));
      this.#place(corner, corners[corner] as Point);
    });
  }

  /** The nearest corner keeps its distance from the finger, which so need not hide it. */
  #drag(press: PointerEvent): void {
    if (!press.isPrimary || press.button !== 0) return;
    const [x, y] = this.#pointOf(press);
    const distances = this.corners.map(([left, top]) => Math.hypot(left - x, top - y));
    const corner = distances.indexOf(Math.min(...distances));
    const [left, top] = this.corners[corner] as Point;
    const dragging = new AbortController();
    let isTap = !this.#handles.includes(press.target as HTMLButtonElement);
    const on = (type: string, listener: (event: PointerEvent) => void) => {
      const ifSame = (event: Event) =>
        (event as PointerEvent).pointerId === press.pointerId && listener(event as PointerEvent);
      this.element.addEventListener(type, ifSame, { signal: dragging.signal });
    };
    on("pointermove", (move) => {
      isTap &&= Math.hypot(move.clientX - press.clientX, move.clientY - press.clientY) < TAP_PIXELS;
      const [nowX, nowY] = this.#pointOf(move);
      this.#place(corner, [left + nowX - x, top + nowY - y]);
    });
    on("pointerup", () => isTap && this.#place(corner, [x, y]));
    on("lostpointercapture", () => dragging.abort());
    this.element.setPointerCapture(press.pointerId);
    // The focus stays in the board, and the arrow keys go on from here.
    press.preventDefault();
    this.#handles[corner]?.focus({ preventScroll: true });
  }

  #nudge(corner: number, event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { width, height } = this.#size;
    const step = Math.max(width, height) * (event.shiftKey ? STEP_WITH_SHIFT : STEP);
    const [x, y] = this.corners[corner] as Point;
    this.#place(corner, [x + step * arrow[0], y + step * arrow[1]]);
  }

  #pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width } = this.#picture.getBoundingClientRect();
    const scale = this.#size.width / width;
    return [(clientX - left) * scale, (clientY - top) * scale];
  }

  #place(corner: number, point: Point): void {
    const { width, height } = this.#size;
    const [x, y] = [clamp(point[0], 0, width), clamp(point[1], 0, height)];
    this.corners = this.corners.with(corner, [x, y]);
    const { style } = this.#handles[corner] as HTMLElement;
    style.left = `${(100 * x) / width}%`;
    style.top = `${(100 * y) / height}%`;
    this.#outline.draw(this.#size, this.corners);
  }
}

function middleSquare({ width, height }: Size): Point[] {
  const [x, y, reach] = [width / 2, height / 2, Math.min(width, height) / 3];
  return [
    [x - reach, y - reach],
    [x + reach, y - reach],
    [x + reach, y + reach],
    [x - reach, y + reach],
  ];
}

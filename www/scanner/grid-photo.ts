// The straightened photo: whole, and a cell at a time.

import type { Geometry } from "../api/sudoku/geometry.js";
import { placeOf } from "../sudoku/model/cells.js";
import { canvasOf, contextOf } from "./canvas.js";
import { withoutPaper } from "./ink.js";

/** A crop shows this much of each neighbour, as handwriting strays over the lines. */
const MARGIN = 0.1;

export class GridPhoto {
  readonly behind: HTMLCanvasElement;
  /** The style sheet shows this in place of the other, where there is room. */
  readonly beside: HTMLCanvasElement;
  readonly #geometry: Geometry;

  constructor(straightened: ImageData, geometry: Geometry) {
    this.#geometry = geometry;
    const ink = withoutPaper(straightened, geometry.size);
    this.behind = canvasOf(ink, { class: "behind-grid", "aria-hidden": "true" });
    this.beside = canvasOf(straightened, {
      class: "beside-grid",
      role: "img",
      "data-name": "scanPhoto",
    });
  }

  drawCrop(canvas: HTMLCanvasElement, cell: number): void {
    const side = this.beside.width / this.#geometry.size;
    const { row, column } = placeOf(this.#geometry, cell);
    canvas.width = canvas.height = Math.round(side * (1 + 2 * MARGIN));
    const [left, top] = [Math.round((column - MARGIN) * side), Math.round((row - MARGIN) * side)];
    contextOf(canvas).drawImage(this.beside, -left, -top);
  }
}

// Where things lie in a figure. A cell is one unit wide, and the grid's top left corner is 0, 0.

import type { Geometry } from "../../api/sudoku/geometry.js";
import type { Mark } from "../../api/sudoku/types.js";
import { placeOf } from "../model/cells.js";

/** A cell's side in the units of a picture, and of the shapes that rules and colours are drawn as. */
export const CELL_SIDE = 60;

export interface Point {
  x: number;
  y: number;
}

export function cornerOf(geometry: Geometry, cell: number): Point {
  const { row, column } = placeOf(geometry, cell);
  return { x: column, y: row };
}

/** Each digit's pencil mark has a square of its own in a cell. This is its side. */
export function markSideOf(geometry: Geometry): number {
  return 1 / marksAcross(geometry);
}

/** The centre of a digit's square, from its cell's corner. The rows of squares are centred. */
export function markOffset(geometry: Geometry, digit: number): Point {
  const across = marksAcross(geometry);
  const spareRows = across - Math.ceil(geometry.size / across);
  const [row, column] = [Math.floor((digit - 1) / across), (digit - 1) % across];
  return { x: (column + 0.5) / across, y: (spareRows / 2 + row + 0.5) / across };
}

export function markCentre(geometry: Geometry, { cell, digit }: Mark): Point {
  const [corner, offset] = [cornerOf(geometry, cell), markOffset(geometry, digit)];
  return { x: corner.x + offset.x, y: corner.y + offset.y };
}

function marksAcross({ size }: Geometry): number {
  return Math.ceil(Math.sqrt(size));
}

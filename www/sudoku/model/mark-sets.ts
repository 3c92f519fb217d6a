// Some digits for each cell, as pencil marks are. A set is never changed in place.

import type { Geometry } from "../../api/sudoku/geometry.js";
import type { Mark } from "../../api/sudoku/types.js";
import { cellsOf } from "./cells.js";

/** Each cell's digits are in order. */
export type MarkSet = number[][];

export function noMarks(geometry: Geometry): MarkSet {
  return cellsOf(geometry).map(() => []);
}

export function markSetOf(geometry: Geometry, marks: Mark[]): MarkSet {
  const set = noMarks(geometry);
  for (const { cell, digit } of marks) set[cell]?.push(digit);
  return union(noMarks(geometry), set);
}

export function hasAny(set: MarkSet): boolean {
  return set.some((digits) => digits.length > 0);
}

export function marksIn(set: MarkSet): Mark[] {
  return set.flatMap((digits, cell) => digits.map((digit) => ({ cell, digit })));
}

export function union(a: MarkSet, b: MarkSet): MarkSet {
  return a.map((digits, cell) =>
    [...new Set([...digits, ...(b[cell] ?? [])])].sort((x, y) => x - y),
  );
}

export function without(a: MarkSet, b: MarkSet): MarkSet {
  return a.map((digits, cell) => digits.filter((digit) => !b[cell]?.includes(digit)));
}

export function among(a: MarkSet, b: MarkSet): MarkSet {
  return without(a, without(a, b));
}

/** `set`, emptied outside these cells. */
export function inCells(set: MarkSet, cells: number[]): MarkSet {
  return set.map((digits, cell) => (cells.includes(cell) ? digits : []));
}

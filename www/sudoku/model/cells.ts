// The questions that the board asks of a geometry.

import { range } from "../../api/range.js";
import type { Geometry } from "../../api/sudoku/geometry.js";

export function cellCount({ regions }: Geometry): number {
  return regions.length;
}

export function cellsOf({ regions }: Geometry): number[] {
  return regions.map((_, cell) => cell);
}

export function digitsOf({ size }: Geometry): number[] {
  return range(size).map((index) => index + 1);
}

/** Both are counted from 0. */
export function placeOf({ size }: Geometry, cell: number): { row: number; column: number } {
  return { row: Math.floor(cell / size), column: cell % size };
}

/** The other cells that share a house with `cell`. */
export function peersOf({ houses }: Geometry, cell: number): number[] {
  const peers = new Set(houses.flatMap(({ cells }) => (cells.includes(cell) ? cells : [])));
  peers.delete(cell);
  return [...peers];
}

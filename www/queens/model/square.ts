import type { Square } from "../../api/queens/types.js";

export type { Square };

export function includes(squares: Square[], [row, column]: Square): boolean {
  return squares.some((square) => square[0] === row && square[1] === column);
}

export function squaresOfLayout(columns: ArrayLike<number>): Square[] {
  return Array.from(columns, (column, row) => [row, column]);
}

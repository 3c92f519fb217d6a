import type { Square } from "../../api/queens/types.js";

export type { Square };

export function includes(squares: Square[], [row, column]: Square): boolean {
  return squares.some((square) => square[0] === row && square[1] === column);
}

export function squaresOfLayout(columns: ArrayLike<number>): Square[] {
  return Array.from(columns, (column, row) => [row, column]);
}

/** The squares whose entry, by rows, is not zero. */
export function squaresOfMap(n: number, map: Iterable<number> = []): Square[] {
  const squares: Square[] = [];
  let at = 0;
  for (const entry of map) {
    if (entry) squares.push([Math.floor(at / n), at % n]);
    at++;
  }
  return squares;
}

import type { Square } from "../../api/queens/types.js";
import { range } from "../../api/range.js";

export type { Square };

export function includes(squares: Square[], [row, column]: Square): boolean {
  return squares.some((square) => square[0] === row && square[1] === column);
}

export function squaresOfLayout(columns: ArrayLike<number>): Square[] {
  return range(columns.length).map((row) => [row, columns[row] as number]);
}

/** Or `square` itself, if there is none. */
export function nearestQueen(columns: ArrayLike<number>, square: Square): Square {
  const [fromRow, fromColumn] = square;
  let [nearest, least] = [square, 2 * columns.length];
  for (let away = 0; away < least; away++) {
    for (const row of [fromRow - away, fromRow + away]) {
      const column = columns[row] ?? Number.POSITIVE_INFINITY;
      const distance = Math.hypot(away, column - fromColumn);
      if (distance < least) [nearest, least] = [[row, column], distance];
    }
  }
  return nearest;
}

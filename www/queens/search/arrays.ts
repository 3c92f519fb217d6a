// The three arrays in which the textbook search notes the lines that its queens hold.

import { type Square, squaresOfLayout } from "../model/square.js";

export const ARRAYS = ["columns", "falling", "rising"] as const;

export type ArrayName = (typeof ARRAYS)[number];

/** Where an array of the snapshot keeps the line through a square. */
export function entryOf(array: ArrayName, n: number, [row, column]: Square): number {
  return { columns: column, falling: column - row + n - 1, rising: column + row }[array];
}

/** The queen who holds the entry that the `trial` square needs. */
export function refusingQueen(
  array: ArrayName,
  n: number,
  columns: number[],
  trial: Square,
): Square | undefined {
  const entry = entryOf(array, n, trial);
  return squaresOfLayout(columns).find((queen) => entryOf(array, n, queen) === entry);
}

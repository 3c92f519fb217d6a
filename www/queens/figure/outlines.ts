// Outlines for SVG and canvas paths. The unit is one square, but for the queen.

import type { Square } from "../model/square.js";

/** The width of a square in the queen's outline. */
export const QUEEN_UNITS = 100;

/** Five pearls, the crown, its band and its foot. */
export const QUEEN = [
  ...["17 27", "32.5 17.5", "50 13.5", "67.5 17.5", "83 27"].map(
    (top) => `M${top}a4.7 4.7 0 1 1-.01 0z`,
  ),
  "M29.5 65C28 55 24 44 16.5 33l2-1C24 41 29 48 35.5 52 36 42 34.5 33 31.7 23l2-.5",
  "C37 33 40 42 44.5 49.5 47.5 40 48.7 30 49 19h2c.3 11 1.5 21 4.5 30.5",
  "C60 42 63 33 66.3 22.5l2 .5C65.5 33 64 42 64.5 52 71 48 76 41 81.5 32l2 1",
  "C76 44 72 55 70.5 65Q50 59.5 29.5 65z",
  "M29.8 68.3Q50 62.8 70.2 68.3l-.7 6Q50 69.5 30.5 74.3z",
  "M29.5 77.8Q50 72.6 70.5 77.8q5.5 2.5 5.5 6.7Q50 89 24 84.5q0-4.2 5.5-6.7z",
].join("");

/** The dark squares, when filled even-odd: they lie on an odd row or an odd column, not both. */
export function checker(n: number): string {
  let path = "";
  for (let at = 1; at < n; at += 2) path += `M0 ${at}h${n}v1H0zM${at} 0v${n}h1V0z`;
  return path;
}

export function tiles(squares: Square[]): string {
  return squares.map(([row, column]) => `M${column} ${row}h1v1h-1z`).join("");
}

/** Strokes of almost no length, which round caps turn into discs. */
export function dots(squares: Square[]): string {
  return squares.map((square) => `M${centre(square)}h.001`).join("");
}

export function crosses(squares: Square[]): string {
  return squares.map(([row, column]) => `M${column}.28 ${row}.28l.44.44m0-.44-.44.44`).join("");
}

export function lines(pairs: [Square, Square][]): string {
  return pairs.map(([from, to]) => `M${centre(from)} ${centre(to)}`).join("");
}

/** The row, the column and both diagonals through a square, running past the board's edges. */
export function rays(n: number, [row, column]: Square): string {
  const [x, y, across] = [column + 0.5, row + 0.5, 2 * n];
  const diagonals = `M${x - n} ${y - n}l${across} ${across}M${x + n} ${y - n}l-${across} ${across}`;
  return `M0 ${y}H${n}M${x} 0V${n}${diagonals}`;
}

function centre([row, column]: Square): string {
  return `${column + 0.5} ${row + 0.5}`;
}

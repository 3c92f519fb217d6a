// The mistakes that people make in copying a puzzle. Each takes its cells, and gives the copy's.

/** @typedef {import("../tests/support/sudoku.js").Random} Random */
/** @typedef {(cells: number[], clue: number, random: Random) => number[]} Mistake */

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const LOOK_ALIKES = ["17", "38", "49", "68"];

/**
 * @param {number[]} items
 * @param {Random} random
 */
const oneOf = (items, random) => items[random(items.length)];

/**
 * The digits of the puzzle in a line of text, with 0 for an empty cell.
 * @param {string} line
 */
export const cellsIn = (line) =>
  Array.from(line.match(/[\d.]{81}/)?.[0] ?? "", (symbol) => Number(symbol) || 0);

/** @param {number[]} cells */
export const cluesOf = (cells) => cells.flatMap((digit, cell) => (digit ? [cell] : []));

/** @type {Mistake} */
export const leaveOut = (cells, clue) => cells.with(clue, 0);

/** @type {Mistake} */
export function mistype(cells, clue, random) {
  const others = DIGITS.filter((digit) => digit !== cells[clue]);
  return cells.with(clue, oneOf(others, random) ?? 0);
}

/**
 * Types a look-alike, or the next key of a keyboard or a keypad. These are the pairs that the
 * ranking assumes, so this flatters it.
 * @type {Mistake}
 */
export function confuse(cells, clue, random) {
  const printed = cells[clue] ?? 0;
  const others = DIGITS.filter(
    (digit) =>
      [1, 3].includes(Math.abs(digit - printed)) ||
      LOOK_ALIKES.includes([digit, printed].sort().join("")),
  );
  return cells.with(clue, oneOf(others, random) ?? 0);
}

/**
 * Puts the clue in an empty cell just before, after, above or below it, if there is one.
 * @type {Mistake}
 */
export function misplace(cells, clue, random) {
  const empty = [clue - 1, clue + 1, clue - 9, clue + 9].filter((cell) => cells[cell] === 0);
  const cell = oneOf(empty, random);
  return cell === undefined ? cells : cells.with(clue, 0).with(cell, cells[clue] ?? 0);
}

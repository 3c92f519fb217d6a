// What is written on the board, and the moves that change it. A position is never changed in place.

import type { Mark, Puzzle } from "../../api/sudoku/types.js";

export const BLANK = ".".repeat(81);
export const CELLS = Array.from(BLANK, (_, cell) => cell);
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const NO_MARKS: number[][] = CELLS.map(() => []);

export interface Position {
  /** The clues, the player's entries and pencil marks. */
  puzzle: Puzzle & { entries: string; marks: number[][] };
  /** The solver's digits: single cells that were revealed, or a whole solution. */
  shown: string;
  playing: boolean;
  /** All the positions of one game share it, so undoing a move doesn't turn back time. */
  clock: { seconds: number };
  /** The cell of the keystroke that made this position, if one did. */
  typedAt?: number;
}

export function newPosition(source: Puzzle, play?: { seconds: number }): Position {
  const { clues, entries = BLANK, marks = NO_MARKS, name } = source;
  return {
    puzzle: { clues, entries, marks, ...(name && { name }) },
    shown: BLANK,
    playing: play !== undefined,
    clock: { seconds: play?.seconds ?? 0 },
  };
}

/** The digit in a cell of an 81-character grid, or 0. */
export function digitAt(grid: string, cell: number): number {
  return Number(grid[cell]) || 0;
}

export function withDigit(grid: string, cell: number, digit: number): string {
  return `${grid.slice(0, cell)}${digit || "."}${grid.slice(cell + 1)}`;
}

export function filledCount(grid: string): number {
  return grid.replaceAll(".", "").length;
}

export function isFull(grid: string): boolean {
  return !grid.includes(".");
}

/** `top`, with its gaps filled from `bottom`. */
export function overlay(top: string, bottom: string): string {
  return top.replace(/\./g, (_, cell) => bottom.charAt(cell));
}

/** `grid`, emptied wherever `cover` has a digit. */
export function outside(grid: string, cover: string): string {
  return grid.replace(/\d/g, (digit, cell) => (digitAt(cover, cell) ? "." : digit));
}

/** The clues and entries together. */
export function written({ puzzle }: Position): string {
  return overlay(puzzle.clues, puzzle.entries);
}

/** Changes the puzzle. The solver's digits go, since they answered the old one. */
export function revise(position: Position, changes: Partial<Position["puzzle"]>): Position {
  return { ...position, puzzle: { ...position.puzzle, ...changes }, shown: BLANK };
}

/** Writes clues over whatever is in their cells. The digit 0 empties a cell. */
export function writeClues(position: Position, changes: Mark[]): Position {
  let { clues, entries, marks } = position.puzzle;
  for (const { cell, digit } of changes) {
    clues = withDigit(clues, cell, digit);
    entries = withDigit(entries, cell, 0);
    marks = marks.with(cell, []);
  }
  return revise(position, { clues, entries, marks });
}

/** Writes an entry, and strikes its digit from the marks of `peers`. The digit 0 empties the cell. */
export function writeEntry(position: Position, { cell, digit }: Mark, peers: number[]): Position {
  const { entries, marks } = position.puzzle;
  const tidy = (digits: number[], at: number) =>
    peers.includes(at) ? digits.filter((each) => each !== digit) : digits;
  return revise(position, {
    entries: withDigit(entries, cell, digit),
    marks: marks.map(tidy).with(cell, []),
  });
}

export function toggleMark(position: Position, { cell, digit }: Mark): Position {
  const { marks } = position.puzzle;
  const digits = DIGITS.filter((each) => marks[cell]?.includes(each) !== (each === digit));
  return revise(position, { marks: marks.with(cell, digits) });
}

export function hasMarks({ puzzle }: Position): boolean {
  return puzzle.marks.some((digits) => digits.length > 0);
}

export function samePuzzle(a: Position, b: Position): boolean {
  return a.puzzle === b.puzzle || JSON.stringify(a.puzzle) === JSON.stringify(b.puzzle);
}

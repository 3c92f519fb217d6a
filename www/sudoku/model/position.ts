// What is written on the board. A position is never changed in place.

import type { Geometry } from "../../api/sudoku/geometry.js";
import type { Mark, Puzzle } from "../../api/sudoku/types.js";
import { blankGrid, isBlank, overlay, withDigit } from "./grid-text.js";
import { type MarkSet, noMarks } from "./mark-sets.js";

export interface Position {
  geometry: Geometry;
  /** The clues, the player's entries and pencil marks. */
  puzzle: Puzzle & { entries: string; marks: MarkSet };
  provenance: Provenance;
  /** The solver's digits: single cells that were revealed, or a whole solution. */
  shown: string;
  playing: boolean;
  /** All the positions of one game share it, so undoing a move doesn't turn back time. */
  clock: { seconds: number };
  /** The cell of the keystroke that made this position, if one did. */
  typedAt?: number;
}

/** How the clues and marks came to be as they are, which a link does not tell. */
export interface Provenance {
  /** Whether the visitor has changed the clues. */
  edited: boolean;
  /** The clues that a repair or "Settle it" has guessed, and the cells that a scan is unsure of. */
  guessed: number[];
  /** The cells that were given all their candidates, so that what their marks lack is ruled out. */
  filled: number[];
  /** The marks that entries have struck out, and that come back if those go. */
  struck: MarkSet;
  /** The candidates that hints have ruled out. */
  eliminated: MarkSet;
}

export function newPosition(
  geometry: Geometry,
  source: Puzzle,
  play?: { seconds: number },
): Position {
  const none = noMarks(geometry);
  const { clues, entries = blankGrid(geometry), marks = none, name } = source;
  return {
    geometry,
    puzzle: { clues, entries, marks, ...(name && { name }) },
    provenance: { edited: false, guessed: [], filled: [], struck: none, eliminated: none },
    shown: blankGrid(geometry),
    playing: play !== undefined,
    clock: { seconds: play?.seconds ?? 0 },
  };
}

export function blankPosition(geometry: Geometry): Position {
  return newPosition(geometry, { clues: blankGrid(geometry) });
}

/** Takes the solver's digits off the board. */
export function hideShown(position: Position): Position {
  return { ...position, shown: blankGrid(position.geometry) };
}

/** The clues and entries together. */
export function written({ puzzle }: Position): string {
  return overlay(puzzle.clues, puzzle.entries);
}

/** Changes the puzzle. The solver's digits go, since they answered the old one. */
export function revise(
  position: Position,
  changes: Partial<Position["puzzle"]>,
  provenance: Partial<Provenance> = {},
): Position {
  return {
    ...hideShown(position),
    puzzle: { ...position.puzzle, ...changes },
    provenance: { ...position.provenance, ...provenance },
  };
}

/** What is left to know once the marks can no longer be accounted for. */
export function unaccountedMarks({ geometry }: Position): Partial<Provenance> {
  return { filled: [], struck: noMarks(geometry), eliminated: noMarks(geometry) };
}

/** Writes clues over whatever is in their cells. The digit 0 empties a cell. */
export function writeClues(position: Position, changes: Mark[], { guess = false } = {}): Position {
  let { clues, entries, marks } = position.puzzle;
  let { guessed } = position.provenance;
  for (const { cell, digit } of changes) {
    clues = withDigit(clues, cell, digit);
    entries = withDigit(entries, cell, 0);
    marks = marks.with(cell, []);
    guessed = guessed.filter((each) => each !== cell).concat(guess && digit ? cell : []);
  }
  const edit = clues !== position.puzzle.clues && { edited: true, ...unaccountedMarks(position) };
  return revise(position, { clues, entries, marks }, { guessed, ...edit });
}

/** The visitor has vouched for what is in the cell. */
export function withoutGuess(position: Position, cell: number): Position {
  const guessed = position.provenance.guessed.filter((each) => each !== cell);
  return { ...position, provenance: { ...position.provenance, guessed } };
}

export function hasMarks({ puzzle }: Position): boolean {
  return puzzle.marks.some((digits) => digits.length > 0);
}

export function hasProgress(position: Position): boolean {
  return !isBlank(position.puzzle.entries) || hasMarks(position);
}

/** Whether the visitor has put anything into it that they might miss. */
export function holdsWork(position: Position): boolean {
  return hasProgress(position) || (position.provenance.edited && !isBlank(position.puzzle.clues));
}

export function samePuzzle(a: Position, b: Position): boolean {
  if (a.geometry !== b.geometry) return false;
  return a.puzzle === b.puzzle || JSON.stringify(a.puzzle) === JSON.stringify(b.puzzle);
}

export function samePosition(a: Position, b: Position): boolean {
  const rest = ({ provenance, shown, playing }: Position) =>
    JSON.stringify([provenance, shown, playing]);
  return samePuzzle(a, b) && rest(a) === rest(b);
}

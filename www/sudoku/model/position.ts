// What is written on the board, and the moves that change it. A position is never changed in place.

import type { Geometry } from "../../api/sudoku/geometry.js";
import { apply } from "../../api/sudoku/logic.js";
import type { Mark, Puzzle } from "../../api/sudoku/types.js";
import { cellsOf, digitsOf } from "./cells.js";
import { blankGrid, overlay, withDigit } from "./grid-text.js";

export interface Position {
  geometry: Geometry;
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

export function newPosition(
  geometry: Geometry,
  source: Puzzle,
  play?: { seconds: number },
): Position {
  const { clues, entries = blankGrid(geometry), marks = noMarks(geometry), name } = source;
  return {
    geometry,
    puzzle: { clues, entries, marks, ...(name && { name }) },
    shown: blankGrid(geometry),
    playing: play !== undefined,
    clock: { seconds: play?.seconds ?? 0 },
  };
}

export function blankPosition(geometry: Geometry): Position {
  return newPosition(geometry, { clues: blankGrid(geometry) });
}

export function noMarks(geometry: Geometry): number[][] {
  return cellsOf(geometry).map(() => []);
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
export function revise(position: Position, changes: Partial<Position["puzzle"]>): Position {
  return { ...hideShown(position), puzzle: { ...position.puzzle, ...changes } };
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

/** Writes an entry, and strikes its digit from its peers' marks. The digit 0 empties the cell. */
export function writeEntry(position: Position, { cell, digit }: Mark): Position {
  const { geometry, puzzle } = position;
  const next = digit
    ? apply(puzzle, { placements: [{ cell, digit }], eliminations: [] })
    : {
        ...puzzle,
        entries: withDigit(puzzle.entries, cell, 0),
        marks: puzzle.marks.with(cell, []),
      };
  return revise(position, newPosition(geometry, next).puzzle);
}

export function toggleMark(position: Position, { cell, digit }: Mark): Position {
  const { marks } = position.puzzle;
  const digits = digitsOf(position.geometry).filter(
    (each) => marks[cell]?.includes(each) !== (each === digit),
  );
  return revise(position, { marks: marks.with(cell, digits) });
}

export function hasMarks({ puzzle }: Position): boolean {
  return puzzle.marks.some((digits) => digits.length > 0);
}

export function samePuzzle(a: Position, b: Position): boolean {
  if (a.geometry !== b.geometry) return false;
  return a.puzzle === b.puzzle || JSON.stringify(a.puzzle) === JSON.stringify(b.puzzle);
}

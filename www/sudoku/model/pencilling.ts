// The moves of a game: entries, pencil marks, and what each does to the other.

import type { Mark } from "../../api/sudoku/types.js";
import { cellsOf } from "./cells.js";
import { digitAt, overlay, withDigit } from "./grid-text.js";
import {
  among,
  inCells,
  type MarkSet,
  markSetOf,
  marksIn,
  noMarks,
  union,
  without,
} from "./mark-sets.js";
import { type Position, revise, withoutGuess } from "./position.js";
import { rulesOf } from "./rulebook.js";

/** Writes an entry, and strikes its digit from its peers' marks. The digit 0 erases. */
export function writeEntry(before: Position, { cell, digit }: Mark): Position {
  const position = withoutGuess(before, cell);
  const hasEntry = digitAt(position.puzzle.entries, cell) > 0;
  if (!digit) return hasEntry ? withoutEntry(position, cell) : withoutMarksIn(position, cell);
  const cleared = hasEntry ? withoutEntry(position, cell) : position;
  const puzzle = place(cleared, { cell, digit });
  const struck = union(cleared.provenance.struck, without(cleared.puzzle.marks, puzzle.marks));
  return revise(cleared, puzzle, { struck });
}

/** The puzzle with an entry, which leaves its cell no marks, and its peers none of its digit. */
function place(position: Position, { cell, digit }: Mark): Position["puzzle"] {
  const { puzzle } = position;
  const peers = new Set(rulesOf(position).peersOf(cell));
  const marks = puzzle.marks.map((digits, at) =>
    peers.has(at) ? digits.filter((each) => each !== digit) : digits,
  );
  return {
    ...puzzle,
    entries: withDigit(puzzle.entries, cell, digit),
    marks: marks.with(cell, []),
  };
}

/** The marks that the entry struck out come back, unless another digit rules them out. */
function withoutEntry(position: Position, cell: number): Position {
  const { puzzle, provenance } = position;
  const entries = withDigit(puzzle.entries, cell, 0);
  // This asks no engine, since a game takes keys before that has loaded.
  const grid = overlay(puzzle.clues, entries);
  const isFree = ({ cell, digit }: Mark) =>
    !digitAt(grid, cell) &&
    rulesOf(position)
      .peersOf(cell)
      .every((peer) => digitAt(grid, peer) !== digit);
  const returning = markSetOf(position.geometry, marksIn(provenance.struck).filter(isFree));
  const struck = without(provenance.struck, returning);
  return revise(position, { entries, marks: union(puzzle.marks, returning) }, { struck });
}

function withoutMarksIn(position: Position, cell: number): Position {
  const { filled, struck } = position.provenance;
  return revise(
    position,
    { marks: position.puzzle.marks.with(cell, []) },
    { filled: filled.filter((each) => each !== cell), struck: struck.with(cell, []) },
  );
}

export function toggleMark(position: Position, mark: Mark): Position {
  const { geometry, puzzle, provenance } = position;
  const digits = puzzle.marks[mark.cell] ?? [];
  const isThere = digits.includes(mark.digit);
  if (isThere && digits.length === 1) return withoutMarksIn(position, mark.cell);
  const one = markSetOf(geometry, [mark]);
  return revise(
    position,
    { marks: (isThere ? without : union)(puzzle.marks, one) },
    { struck: without(provenance.struck, one), eliminated: without(provenance.eliminated, one) },
  );
}

/**
 * Gives each unmarked cell its candidates. Those that only an entry rules out count as struck by
 * it, since the entry may be wrong.
 */
export function fillMarks(position: Position): Position {
  const { geometry, puzzle, provenance } = position;
  const unmarked = cellsOf(geometry).filter((cell) => {
    const own = digitAt(puzzle.entries, cell) ? provenance.struck[cell] : puzzle.marks[cell];
    return !digitAt(puzzle.clues, cell) && own?.length === 0;
  });
  const { candidates } = rulesOf(position);
  const possible = without(
    inCells(candidates({ clues: puzzle.clues }), unmarked),
    provenance.eliminated,
  );
  const added = among(possible, candidates(puzzle));
  return revise(
    position,
    { marks: union(puzzle.marks, added) },
    {
      filled: [...new Set([...provenance.filled, ...unmarked])],
      struck: union(provenance.struck, without(possible, added)),
    },
  );
}

export function eraseMarks(position: Position): Position {
  const none = noMarks(position.geometry);
  return { ...revise(position, { marks: none }, { filled: [], struck: none }), corners: none };
}

export function hasUnmarkedCell({ puzzle: { clues, entries, marks } }: Position): boolean {
  const isEmpty = (cell: number) => !digitAt(clues, cell) && !digitAt(entries, cell);
  return marks.some((digits, cell) => digits.length === 0 && isEmpty(cell));
}

/** The candidates that no mark stands for. */
export function unmarkedCandidates(position: Position): MarkSet {
  return without(rulesOf(position).candidates(position.puzzle), position.puzzle.marks);
}

/** Whether a cell of the player's own marking lacks a candidate. It says nothing of the answer. */
export function hasPartialMarks(position: Position): boolean {
  const { puzzle, provenance } = position;
  const isOwn = ({ cell }: Mark) => puzzle.marks[cell]?.length && !provenance.filled.includes(cell);
  return marksIn(without(unmarkedCandidates(position), provenance.eliminated)).some(isOwn);
}

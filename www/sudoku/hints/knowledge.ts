// What a hint may take as known. Most people pencil only some candidates, so a mark that is not
// there proves nothing, unless the board itself filled the cell in or a hint ruled the digit out.

import type { Mark } from "../../api/sudoku/types.js";
import type { WorkOptions } from "../../api/workers/options.js";
import { digitAt } from "../model/grid-text.js";
import { inCells, type MarkSet, markSetOf, marksIn, union, without } from "../model/mark-sets.js";
import {
  hasPartialMarks,
  hasUnmarkedCell,
  unmarkedCandidates,
  writeEntry,
} from "../model/pencilling.js";
import { type Position, revise } from "../model/position.js";
import { type BoardStep, rulesOf } from "../model/rulebook.js";

/** Marks that lack more than this share of the candidates are a player's own pick of them. */
const MOST_UNMARKED = 0.2;

export interface Hint {
  step: BoardStep;
  /** The candidates that the step takes as ruled out. */
  ruledOut: MarkSet;
}

export async function findHint(
  position: Position,
  answer: string,
  work: WorkOptions,
): Promise<Hint | undefined> {
  const { geometry, puzzle, provenance } = position;
  // To speak of a true digit that the player has struck out would give it away.
  const trusted = provenance.filled.filter((cell) =>
    puzzle.marks[cell]?.includes(digitAt(answer, cell)),
  );
  let ruledOut = union(provenance.eliminated, inCells(unmarkedCandidates(position), trusted));
  for (;;) {
    const step = await rulesOf(position).hint(puzzle, answer, marksIn(ruledOut), work);
    if (!step || !isAlreadyTaken(position, step)) return step && { step, ruledOut };
    ruledOut = union(ruledOut, markSetOf(geometry, step.eliminations));
  }
}

/** Marks that are nearly whole, as from a link or a file, show which steps have been taken. */
function isAlreadyTaken(position: Position, { kind, eliminations }: BoardStep): boolean {
  const isMarked = ({ cell, digit }: Mark) => position.puzzle.marks[cell]?.includes(digit);
  const isElimination = kind === "step" && eliminations.length > 0;
  return isElimination && looksFilledIn(position) && !eliminations.some(isMarked);
}

function looksFilledIn(position: Position): boolean {
  const unmarked = marksIn(unmarkedCandidates(position)).length;
  const all = marksIn(rulesOf(position).candidates(position.puzzle)).length;
  return !hasUnmarkedCell(position) && unmarked <= MOST_UNMARKED * all;
}

export function ignoresMarks(position: Position): boolean {
  return hasPartialMarks(position) && !looksFilledIn(position);
}

/** The candidates that the step was found among. */
export function candidatesOf(position: Position, { ruledOut }: Hint): MarkSet {
  return without(rulesOf(position).candidates(position.puzzle), ruledOut);
}

export function takeHint(position: Position, hint: Hint): Position {
  const { geometry, puzzle, provenance } = position;
  const { kind, placements, eliminations } = hint.step;
  if (kind === "wrong-entry") {
    return eliminations.map(({ cell }) => ({ cell, digit: 0 })).reduce(writeEntry, position);
  }
  if (placements.length > 0) return placements.reduce(writeEntry, position);

  const gone = markSetOf(geometry, eliminations);
  const left = without(candidatesOf(position, hint), gone);
  // A cell with no other marks gets the rest of its candidates, so that the step leaves a trace.
  const marks = without(puzzle.marks, gone).map((digits, cell) =>
    digits.length === 0 && gone[cell]?.length ? (left[cell] ?? []) : digits,
  );
  return revise(position, { marks }, { eliminated: union(provenance.eliminated, gone) });
}

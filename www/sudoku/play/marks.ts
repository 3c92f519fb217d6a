// The pencil marks as a whole.

import { candidates } from "../../api/sudoku/logic.js";
import { digitAt } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";
import { noMarks, type Position, revise } from "../model/position.js";

/** Gives each unmarked cell its candidates. Marked cells keep what the player has worked out. */
export function withCandidates(puzzle: Position["puzzle"]): Position["puzzle"] {
  const marks = candidates(puzzle).map((digits, cell) =>
    puzzle.marks[cell]?.length ? puzzle.marks[cell] : digits,
  );
  return { ...puzzle, marks };
}

export function hasUnmarkedCell({ value, position }: SudokuModel): boolean {
  return position.puzzle.marks.some((digits, cell) => digits.length === 0 && !digitAt(value, cell));
}

export function fillMarks(model: SudokuModel): void {
  model.move(revise(model.position, withCandidates(model.position.puzzle)));
}

export function eraseMarks(model: SudokuModel): void {
  model.move(revise(model.position, { marks: noMarks(model.geometry) }));
}

// The `sudoku` of `ninequeens/solve`. Its text is plain: a puzzle a line, as 81 digits and dots.

import type { PuzzleInput, Verdict } from "../generated/sudoku/bindings.js";
import { engine } from "./engine.js";
import { verdictIn } from "./records.js";
import { countOn, type Puzzles, type Results, solveAllOn } from "./solving.js";

/** Whether the clues have no solution, exactly one, or several. */
export function solve(puzzle: PuzzleInput): Verdict {
  return verdictIn(engine.call((wasm) => wasm.solve(puzzle)));
}

/** The number of solutions, or `limit` (a million unless given) if there are at least that many. */
export function count(puzzle: PuzzleInput, options: { limit?: number } = {}): number {
  return countOn(engine, puzzle, options);
}

/** Solves each line of a text, or each puzzle of a list. A bad one is `"invalid"` in its place. */
export function solveAll(input: Puzzles): Results {
  return solveAllOn(engine, input);
}

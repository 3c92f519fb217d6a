import type { Clash, Evidence, Verdict } from "../generated/sudoku/bindings.js";
import { checkOptions } from "../options.js";
import { engine } from "./engine.js";
import type { PuzzleInput } from "./text.js";

/** What is wrong with a grid. Of several solutions, it has the one that `settle` leads to. */
export type Diagnosis = Verdict & Evidence;

/** What is wrong with the clues. Solutions are counted up to `limit`, which is 1,000 unless given. */
export function diagnose(puzzle: PuzzleInput, options: { limit?: number } = {}): Diagnosis {
  const { limit = 1000 } = checkOptions(options, ["limit"]);
  const [verdict, evidence] = engine.finish((wasm) => wasm.diagnoseJob(puzzle, limit));
  return Object.assign(verdict, evidence);
}

/** The digits that a row, column or box holds twice among the clues. It does no search. */
export function clashes(puzzle: PuzzleInput): Clash[] {
  return engine.call((wasm) => wasm.clashes(puzzle));
}

/** The 20 other cells in the row, column and box of `cell`. */
export function peers(cell: number): number[] {
  return engine.call((wasm) => wasm.peers(cell));
}

import type { MinimalPuzzle, Verdict } from "../generated/sudoku/bindings.js";
import { checkOptions, seedOrRandom } from "../options.js";
import { gridsIn, verdictIn } from "../solve/records.js";
import { countOn, type Puzzles, type Results, solveAllOn } from "../solve/solving.js";
import { engine } from "./engine.js";
import type { PuzzleInput } from "./text.js";

/** Whether the clues have no solution, exactly one, or several. */
export function solve(puzzle: PuzzleInput): Verdict {
  return verdictIn(engine.call((wasm) => wasm.solve(puzzle)));
}

/** The number of solutions, or `limit` (a million unless given) if there are at least that many. */
export function count(puzzle: PuzzleInput, options: { limit?: number } = {}): number {
  return countOn(engine, puzzle, options);
}

/**
 * Solves every puzzle of a text or a list before it returns. A bad one is `"invalid"` in its place.
 * @throws `no-puzzle`, `binary-file` or `limit-exceeded`, which are faults of the whole text.
 */
export function solveAll(input: Puzzles): Results {
  return solveAllOn(engine, input);
}

/** A random puzzle from which no clue can be removed. It is unrated, and has no symmetry. */
export function generateMinimal(options: { seed?: number } = {}): MinimalPuzzle {
  const { seed } = checkOptions(options, ["seed"]);
  return engine.call((wasm) => wasm.generateMinimal(seedOrRandom(seed)));
}

/** The solutions, sorted. Past `limit` (1,000 unless given), which ones is not specified. */
export function solutions(puzzle: PuzzleInput, options: { limit?: number } = {}): string[] {
  const { limit = 1000 } = checkOptions(options, ["limit"]);
  return gridsIn(engine.finish((wasm) => wasm.solutionsJob(puzzle, limit)));
}

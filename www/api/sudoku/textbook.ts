import type { SudokuDetail, SudokuSnapshot } from "../generated/sudoku/bindings.js";
import { type Trace, wrapTrace } from "../trace.js";
import { run } from "../workers/jobs.js";
import type { WorkOptions } from "../workers/options.js";
import { engine } from "./engine.js";
import type { PuzzleInput } from "./text.js";

/** The textbook search for the first solution, before its first step. */
export function trace(puzzle: PuzzleInput): Trace<SudokuSnapshot> {
  return wrapTrace(engine, (wasm) => wasm.sudokuTrace(puzzle));
}

/** @internal */
export type DetailedSnapshot = SudokuSnapshot & SudokuDetail;

/** @internal */
export function detailedTrace(puzzle: PuzzleInput): Trace<DetailedSnapshot> {
  return wrapTrace(engine, (wasm) => wasm.sudokuTrace(puzzle), true);
}

/** @internal */
export function timeSearches(puzzle: PuzzleInput, work: WorkOptions) {
  return run(engine, "sudokuComparisonJob", [puzzle], work);
}

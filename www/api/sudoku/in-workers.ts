// The board's way to the engine, which never holds up the page. It words the results itself.

import type * as bindings from "../generated/sudoku/bindings.js";
import type { Mark, UnwordedStep } from "../generated/sudoku/bindings.js";
import { gridsIn } from "../solve/records.js";
import { run } from "../workers/jobs.js";
import type { WorkOptions } from "../workers/options.js";
import type { Diagnosis } from "./diagnose.js";
import { engine } from "./engine.js";
import type { PuzzleInput } from "./text.js";

export type { UnwordedStep };

export interface UnwordedRating extends bindings.UnwordedRating {
  /** Whether an easy puzzle is also all that a beginner's must be. */
  beginner?: boolean;
}

/** How far the board counts solutions. */
export const COUNT_LIMIT = 1000;

export async function diagnoseInWorker(puzzle: PuzzleInput, work: WorkOptions): Promise<Diagnosis> {
  const [verdict, evidence] = await run(engine, "diagnoseJob", [puzzle, COUNT_LIMIT], work);
  return Object.assign(verdict, evidence);
}

export async function solutionsInWorker(puzzle: PuzzleInput, work: WorkOptions): Promise<string[]> {
  return gridsIn(await run(engine, "solutionsJob", [puzzle, COUNT_LIMIT], work));
}

export function hintInWorker(puzzle: PuzzleInput, eliminated: Mark[], work: WorkOptions) {
  return run(engine, "hintJob", [puzzle, "partial", eliminated], work);
}

export function explainInWorker(puzzle: PuzzleInput, work: WorkOptions): Promise<UnwordedStep[]> {
  return run(engine, "explainJob", [puzzle], work);
}

export async function rateInWorker(
  puzzle: PuzzleInput,
  work: WorkOptions,
): Promise<UnwordedRating> {
  const rating = await run(engine, "rateJob", [puzzle], work);
  const isEasy = rating.level === "easy";
  return { ...rating, beginner: isEasy && (await run(engine, "suitsBeginnerJob", [puzzle], work)) };
}

export function trueCandidatesInWorker(
  puzzle: PuzzleInput,
  work: WorkOptions,
): Promise<number[][]> {
  return run(engine, "trueCandidatesJob", [puzzle], work);
}

export function redundantInWorker(puzzle: PuzzleInput, work: WorkOptions): Promise<number[]> {
  return run(engine, "redundantJob", [puzzle], work);
}

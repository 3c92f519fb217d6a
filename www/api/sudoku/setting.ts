import { engine } from "./engine.js";
import type { PuzzleInput } from "./text.js";

/** For each cell, the digits that some solution has there. With no solution, each list is empty. */
export function trueCandidates(puzzle: PuzzleInput): number[][] {
  return engine.finish((wasm) => wasm.trueCandidatesJob(puzzle));
}

/** The cells whose clue can go, leaving one solution. Any one of them can, but perhaps no two. */
export function redundant(puzzle: PuzzleInput): number[] {
  return engine.finish((wasm) => wasm.redundantJob(puzzle));
}

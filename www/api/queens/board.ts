// What every queens function starts from: a checked board, and checked options for its work.

import type { BoardInput } from "../generated/queens/bindings.js";
import { checkOptions } from "../options.js";
import { range } from "../range.js";
import { checkWorkOptions, WORK_OPTIONS, type Work } from "../workers/options.js";
import { engine } from "./engine.js";
import type { Rules, SearchOptions } from "./types.js";

/** @internal */
export const SQUARES = ["pinned", "blocked"] as const;
/** @internal */
export const RULES = [...SQUARES, "distinct"] as const;

/**
 * A board as the bindings take it, with the options for work on it.
 * @internal
 */
export interface Search {
  n: number;
  board: BoardInput;
  work: Work;
}

/** @internal */
export function checkBoard(n: number, rules: Rules): BoardInput {
  const { pinned = [], blocked = [], distinct = false } = rules;
  return engine.call((wasm) => wasm.checkBoard({ n, pinned, blocked, distinct }));
}

/** @internal */
export async function prepare<Options extends SearchOptions>(
  n: number,
  options: Options,
  known: readonly (keyof Options)[] = RULES,
): Promise<Search> {
  const work = checkWorkOptions(checkOptions(options, [...known, ...WORK_OPTIONS]));
  await engine.load();
  const board = checkBoard(n, options);
  work.signal?.throwIfAborted();
  return { n, board, work };
}

/**
 * Keeps work on this thread if it is `tiny`: done before a worker could start. It still runs in
 * time slices, so a wrong guess freezes nothing.
 * @internal
 */
export function hereIf(tiny: boolean, work: Work): Work {
  return tiny ? { ...work, workers: 0 } : work;
}

/**
 * Cuts columns that follow one another into layouts.
 * @internal
 */
export function toLayouts(n: number, columns: Uint8Array): number[][] {
  return range(columns.length / n).map((index) => layoutAt(n, columns, index * n));
}

/** @internal */
export function layoutAt(n: number, columns: Uint8Array, start: number): number[] {
  const layout = new Array<number>(n);
  for (let row = 0; row < n; row++) layout[row] = columns[start + row] as number;
  return layout;
}

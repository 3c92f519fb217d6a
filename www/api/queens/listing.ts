// Layouts in lexicographic order, with no index. All of this is for n up to 32.

import { checkOptions } from "../options.js";
import { MAIN_THREAD_SLICE_MILLISECONDS, nextTask } from "../tasks.js";
import { run } from "../workers/jobs.js";
import { checkWorkOptions, WORK_OPTIONS } from "../workers/options.js";
import { checkBoard, hereIf, layoutAt, prepare, RULES, toLayouts } from "./board.js";
import { engine } from "./engine.js";
import { toColumns } from "./inspect.js";
import type { AnyLayout, SearchOptions } from "./types.js";

/** Up to this n, the next layout is seldom more than a millisecond away. */
const LARGEST_TINY = 20;
/** @internal So many layouts are listed about as soon as one. */
export const FEW_LAYOUTS = 50;

/**
 * The layouts of `n` queens in lexicographic order, for `n` up to 32. They are found on this
 * thread, as they are asked for. A step of `for…of` takes as long as it must. `for await` lets the
 * page run meanwhile, and so can be stopped at any moment: once `signal` is aborted, a step throws.
 * `workers` and `onProgress` have no effect.
 */
export function layouts(
  n: number,
  options: SearchOptions = {},
): IterableIterator<number[]> & AsyncIterable<number[]> {
  const { signal } = checkWorkOptions(checkOptions(options, [...RULES, ...WORK_OPTIONS]));
  const board = checkBoard(n, options);
  const cursor = engine.call((wasm) => new wasm.LayoutCursor(board));
  let open = true;
  let columns: Uint8Array = new Uint8Array();
  let at = 0;
  const close = () => {
    if (open) cursor.free();
    open = false;
    at = columns.length;
    return { done: true, value: undefined } as const;
  };
  /** Gives nothing at the end, or if the time runs out. */
  const take = (milliseconds: number) => {
    signal?.throwIfAborted();
    if (at === columns.length && open) {
      const found = engine.call(() => cursor.take(milliseconds));
      if (found) [columns, at] = [found, 0];
      else close();
    }
    if (at === columns.length) return undefined;
    at += n;
    return layoutAt(n, columns, at - n);
  };
  // A generator would take longer to resume than a layout takes to make.
  return {
    next() {
      const value = take(Number.POSITIVE_INFINITY);
      return value ? { done: false, value } : close();
    },
    return: close,
    [Symbol.iterator]() {
      return this;
    },
    async *[Symbol.asyncIterator]() {
      try {
        let deadline = performance.now() + MAIN_THREAD_SLICE_MILLISECONDS;
        while (open) {
          if (performance.now() >= deadline) {
            await nextTask();
            deadline = performance.now() + MAIN_THREAD_SLICE_MILLISECONDS;
          }
          const layout = take(deadline - performance.now());
          if (layout) yield layout;
        }
      } finally {
        close();
      }
    },
  };
}

/** The first layout of `n` queens, or `null` if there is none. */
export function first(n: number, options: SearchOptions = {}): Promise<number[] | null> {
  return neighbour(n, new Uint32Array(), false, options);
}

/** The last layout of `n` queens, or `null` if there is none. */
export function last(n: number, options: SearchOptions = {}): Promise<number[] | null> {
  return neighbour(n, new Uint32Array(), true, options);
}

/** The layout after `layout`, or `null` at the end. `layout` itself need not follow the options. */
export function next(layout: AnyLayout, options: SearchOptions = {}): Promise<number[] | null> {
  return step(layout, false, options);
}

/** The layout before `layout`, or `null` at the start. */
export function previous(layout: AnyLayout, options: SearchOptions = {}): Promise<number[] | null> {
  return step(layout, true, options);
}

/** @internal Layout number `place`, or `null` if there are too few. It lists all those before. */
export async function walkTo(n: number, place: number, options: SearchOptions) {
  const { board, work } = await prepare(n, options);
  const found = await run(
    engine,
    "walkJob",
    [board, place],
    hereIf(n <= LARGEST_TINY && place <= FEW_LAYOUTS, work),
  );
  return toLayouts(n, found)[0] ?? null;
}

async function step(layout: AnyLayout, descending: boolean, options: SearchOptions) {
  await engine.load();
  const columns = toColumns(layout);
  return neighbour(columns.length, columns, descending, options);
}

async function neighbour(n: number, from: Uint32Array, descending: boolean, rules: SearchOptions) {
  const { board, work } = await prepare(n, rules);
  const found = await run(
    engine,
    "neighbourJob",
    [board, from, descending],
    hereIf(n <= LARGEST_TINY, work),
  );
  return toLayouts(n, found)[0] ?? null;
}

// The indexes of the last few boards. Callers that wait for the same one share its work.

import type { Work } from "../workers/options.js";
import type { Search } from "./board.js";
import { tally } from "./count.js";

/** The largest index takes 840 KB. */
const MOST_KEPT = 8;

interface Build {
  counts: Promise<Float64Array>;
  /** One listener for each caller that waits. When the last one leaves, the work stops. */
  listeners: Set<(fraction: number) => void>;
  controller: AbortController;
  fraction: number;
}

/** By board, the most recently used last. */
const finished = new Map<string, Float64Array>();
const building = new Map<string, Build>();

/**
 * How many layouts start with each placing of the top rows. Progress stops short of 1, which is
 * for the caller to report.
 * @internal
 */
export async function prefixCounts(search: Search): Promise<Float64Array> {
  const key = JSON.stringify(search.board);
  const counts =
    finished.get(key) ?? (await join(key, building.get(key) ?? start(key, search), search.work));
  finished.delete(key);
  finished.set(key, counts);
  const [oldest = ""] = finished.keys();
  if (finished.size > MOST_KEPT) finished.delete(oldest);
  return counts;
}

function start(key: string, search: Search): Build {
  const controller = new AbortController();
  const onProgress = (fraction: number) => {
    if (fraction === 1) return;
    build.fraction = fraction;
    for (const listener of build.listeners) listener(fraction);
  };
  const work = { workers: search.work.workers, signal: controller.signal, onProgress };
  const counts = tally({ ...search, work }, "prefixes");
  const build: Build = { counts, listeners: new Set(), controller, fraction: 0 };
  building.set(key, build);
  return build;
}

function join(key: string, build: Build, { signal, onProgress }: Work): Promise<Float64Array> {
  return new Promise((resolve, reject) => {
    const leave = () => {
      signal?.removeEventListener("abort", onAbort);
      if (!build.listeners.delete(listener) || build.listeners.size > 0) return;
      building.delete(key);
      build.controller.abort();
    };
    const fail = (reason: unknown) => {
      leave();
      reject(reason);
    };
    const onAbort = () => fail(signal?.reason);
    // One caller's failing callback must not cost the others their index.
    const listener = (fraction: number) => {
      try {
        onProgress?.(fraction);
      } catch (error) {
        fail(error);
      }
    };
    build.listeners.add(listener);
    signal?.addEventListener("abort", onAbort);
    build.counts.then(resolve, reject).finally(leave);
    if (signal?.aborted) onAbort();
    else if (build.fraction > 0) listener(build.fraction);
  });
}

import { codedError } from "../errors.js";
import { coreCount } from "./spawn.js";

/** The options of every call that may take long. */
export interface WorkOptions {
  /** How many workers to use: at most one a core, which is the default. 0 keeps it on this thread. */
  workers?: number;
  /** Stops the work. The promise then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called now and then with the fraction done, which never falls, and ends on 1. */
  onProgress?: (fraction: number) => void;
}

/** @internal Checked options. */
export type Work = WorkOptions & { workers: number };

/** @internal */
export const WORK_OPTIONS = ["workers", "signal", "onProgress"] as const;

const MOST_WORKERS = 256;

/** @internal */
export function checkWorkOptions(options: WorkOptions): Work {
  const { workers = Math.min(coreCount(), MOST_WORKERS), signal, onProgress } = options;
  if (!Number.isInteger(workers) || workers < 0) {
    throw codedError("invalid-argument", "argument-workers");
  }
  if (workers > MOST_WORKERS) {
    throw codedError("limit-exceeded", "argument-too-large", {
      name: "workers",
      most: MOST_WORKERS,
    });
  }
  if (signal !== undefined && typeof signal?.addEventListener !== "function") {
    throw codedError("invalid-argument", "argument-signal");
  }
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw codedError("invalid-argument", "argument-on-progress");
  }
  // More would only take turns, each with its own copy of the engine's memory.
  return { workers: Math.min(workers, coreCount()), signal, onProgress };
}

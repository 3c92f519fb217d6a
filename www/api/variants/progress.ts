import type { Work } from "../workers/options.js";

/**
 * Runs work of several jobs, each of which reports from 0 to 1, so that the caller's fraction never
 * falls and reaches 1 only at the end. `stage(from, to)` gives a job its stretch of the whole.
 * @internal
 */
export async function inStages<T>(
  work: Work,
  stages: (stage: (from: number, to: number) => Work) => Promise<T>,
): Promise<T> {
  let reached = 0;
  const stage = (from: number, to: number) => ({
    ...work,
    onProgress(fraction: number) {
      if (fraction >= 1) return;
      reached = Math.max(reached, from + fraction * (to - from));
      work.onProgress?.(reached);
    },
  });
  const result = await stages(stage);
  work.onProgress?.(1);
  return result;
}

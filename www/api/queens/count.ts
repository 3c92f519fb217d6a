import type { Tallied } from "../generated/queens/bindings.js";
import { range } from "../range.js";
import { runAll } from "../workers/jobs.js";
import { hereIf, prepare, type Search } from "./board.js";
import { engine } from "./engine.js";
import type { HeatMap, SearchOptions } from "./types.js";

/** Any tally up to this n takes a few milliseconds at most. */
const LARGEST_TINY = 12;

/**
 * The number of layouts, for `n` up to 21, or up to 32 with pinned or blocked squares. Every call
 * counts afresh. Progress grows about evenly with time.
 */
export async function count(n: number, options: SearchOptions = {}): Promise<bigint> {
  const [total = 0] = await tally(await prepare(n, options), "total");
  return BigInt(total);
}

/** How many layouts have a queen on each square. The limits are those of `count`. */
export async function heatMap(n: number, options: SearchOptions = {}): Promise<HeatMap> {
  const counts = await tally(await prepare(n, options), "squares");
  const squares = range(n).map((row) => [...counts.slice(row * n, row * n + n)]);
  return { total: sum(counts.slice(0, n)), squares };
}

/**
 * Gives each worker a share of the layouts, and adds up what they count.
 * @internal
 */
export async function tally({ n, board, work }: Search, question: Tallied): Promise<Float64Array> {
  const options = hereIf(n <= LARGEST_TINY, work);
  const length = Math.max(1, options.workers);
  const jobs = range(length).map((share) => [board, question, share, length] as const);
  const shares = await runAll(engine, "tallyJob", jobs, options);
  return shares.reduce((sums, share) => sums.map((sum, bin) => sum + (share[bin] as number)));
}

/** @internal */
export function sum(counts: Float64Array): number {
  return counts.reduce((total, count) => total + count);
}

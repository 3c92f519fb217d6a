import { seedOrRandom } from "../options.js";
import { run } from "../workers/jobs.js";
import { hereIf, prepare, RULES, SQUARES } from "./board.js";
import { engine } from "./engine.js";
import type { FindOptions } from "./types.js";

/** Up to these sizes, without and with pins or blocks, a layout takes about a millisecond. */
const LARGEST_TINY_EMPTY = 20_000;
const LARGEST_TINY = 32;

/**
 * One layout, for `n` up to 10,000,000, or up to 1,000 with `pinned`, `blocked` or `distinct`.
 * `null` means that there is none: it never gives up. With pins or blocks the time has no bound,
 * so pass a `signal`.
 */
export async function find(n: number, options: FindOptions = {}): Promise<Uint32Array | null> {
  const { board, work } = await prepare(n, options, [...RULES, "seed"]);
  const seed = engine.call((wasm) => wasm.readSeed(seedOrRandom(options.seed)));
  const empty = SQUARES.every((kind) => !options[kind]?.length);
  const tiny = n <= (empty ? LARGEST_TINY_EMPTY : LARGEST_TINY);
  return run(engine, "findJob", [board, seed], hereIf(tiny, work));
}

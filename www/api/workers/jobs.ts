// Running an engine's jobs in the pool.

import type { Engine } from "../engine/engine.js";
import type { Advancing, Glue } from "../engine/instance.js";
import { range } from "../range.js";
import { registry } from "../registry.js";
import type { WorkOptions } from "./options.js";
import { Pool } from "./pool.js";
import { coreCount } from "./spawn.js";

type Starter = (...args: never[]) => Advancing<unknown>;

/** The bindings that start a job. */
type JobName<Bindings> = string &
  { [Name in keyof Bindings]: Bindings[Name] extends Starter ? Name : never }[keyof Bindings];

type Arguments<Binding> = Binding extends (...args: infer Args) => unknown ? Readonly<Args> : never;
type Result<Binding> = Binding extends (...args: never[]) => Advancing<infer R> ? R : never;

/** Runs one job in a worker, or in time slices here if there are none. */
export async function run<Bindings extends Glue, Name extends JobName<Bindings>>(
  engine: Engine<Bindings>,
  name: Name,
  args: Arguments<Bindings[Name]>,
  { workers = coreCount(), signal, onProgress }: WorkOptions = {},
): Promise<Result<Bindings[Name]>> {
  await engine.load();
  signal?.throwIfAborted();
  registry.pool ??= new Pool();
  const job = { engine: engine.id, name, args, workers, signal, onProgress };
  return registry.pool.run(job) as Promise<Result<Bindings[Name]>>;
}

/** Runs jobs of one kind, `workers` at a time. If one fails, the others are stopped. */
export async function runAll<Bindings extends Glue, Name extends JobName<Bindings>>(
  engine: Engine<Bindings>,
  name: Name,
  jobs: readonly Arguments<Bindings[Name]>[],
  { workers = coreCount(), signal, onProgress }: WorkOptions = {},
): Promise<Result<Bindings[Name]>[]> {
  const results: Result<Bindings[Name]>[] = [];
  const fractions = jobs.map(() => 0);
  await inLanes(jobs, { workers, signal }, async (args, index, lane) => {
    const onFraction = (fraction: number) => {
      fractions[index] = Math.max(fraction, fractions[index] ?? 0);
      onProgress?.(fractions.reduce((sum, each) => sum + each) / jobs.length);
    };
    const work = { workers, signal: lane, onProgress: onFraction };
    results[index] = await run(engine, name, args, work);
  });
  return results;
}

/** Calls `each` on the items, `workers` at a time. A failure or `signal` aborts every `lane`. */
export async function inLanes<Item>(
  items: readonly Item[],
  { workers, signal }: { workers: number; signal?: AbortSignal },
  each: (item: Item, index: number, lane: AbortSignal) => Promise<void>,
): Promise<void> {
  signal?.throwIfAborted();
  const queue = items.entries();
  const lanes = range(Math.max(workers, 1)).map(() => new AbortController());
  const stop = () => {
    for (const lane of lanes) lane.abort(signal?.reason);
  };
  const work = async (lane: AbortController) => {
    for (const [index, item] of queue) await each(item, index, lane.signal);
  };
  signal?.addEventListener("abort", stop);
  try {
    await Promise.all(lanes.map(work));
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
  }
}

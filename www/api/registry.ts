// What the entries and add-ons on one page share. Each script is whole in itself, and has its own
// copy of this file, so they meet under a global symbol. A change to these shapes needs a new one.

import type { Job } from "./workers/protocol.js";

/** One wasm module, as the other scripts and the pool know it. */
export interface RegisteredEngine {
  /** Its name and a hash of its wasm, so that only the same build is shared. */
  readonly id: string;
  /** Serves this engine in a worker. An engine with no long work has none. */
  readonly workerSource?: string;
  /** Missing until `load` has finished. */
  readonly module?: WebAssembly.Module;
  load(): Promise<void>;
  /** Calls into this thread's instance, and throws what it refuses as it is. */
  attempt<T>(use: (bindings: object) => T): T;
}

interface Registry {
  readonly engines: Map<string, RegisteredEngine>;
  /** Compiled messages, by language in lower case. */
  readonly catalogues: Map<string, Set<string>>;
  /** What add-ons give the boards, by name. */
  readonly features: Map<string, object>;
  /** The ways to fetch those that a page offers before it has them. */
  readonly loaders: Map<string, () => Promise<void>>;
  /** Told of each addition. */
  readonly listeners: Set<() => void>;
  /** The first script that needs the pool supplies it. */
  pool?: { run(job: Job): Promise<unknown> };
}

const KEY = Symbol.for("ninequeens.registry.2");
const shared = globalThis as { [KEY]?: Registry };

shared[KEY] ??= {
  engines: new Map(),
  catalogues: new Map(),
  features: new Map(),
  loaders: new Map(),
  listeners: new Set(),
};

export const registry: Registry = shared[KEY];

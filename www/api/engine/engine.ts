import { codedError, errorOf } from "../errors.js";
import type { RegisteredEngine } from "../registry.js";
import { compile, type PackedWasm } from "./compile.js";
import { type Advancing, attempt, type Glue, isRefusal, release } from "./instance.js";

/** What the build writes for each engine. */
export interface Build {
  id: string;
  packedWasm: PackedWasm;
  workerSource?: string;
}

/** One wasm module, and the one way into it on this thread. */
export class Engine<Bindings extends Glue> implements RegisteredEngine {
  readonly id: string;
  readonly workerSource: string | undefined;
  module: WebAssembly.Module | undefined;
  readonly #bindings: Bindings;
  readonly #packedWasm: PackedWasm;
  #loading: Promise<void> | undefined;

  constructor(bindings: Bindings, { id, packedWasm, workerSource }: Build) {
    this.id = id;
    this.workerSource = workerSource;
    this.#bindings = bindings;
    this.#packedWasm = packedWasm;
  }

  load(): Promise<void> {
    this.#loading ??= compile(this.#packedWasm).then((module) => {
      this.#bindings.initSync({ module });
      this.module = module;
    });
    return this.#loading;
  }

  attempt<T>(use: (wasm: Bindings) => T): T {
    return attempt(this.#bindings, use);
  }

  call<T>(use: (wasm: Bindings) => T): T {
    if (!this.module) throw codedError("not-initialized", "error-not-initialized");
    try {
      return this.attempt(use);
    } catch (thrown) {
      throw isRefusal(thrown) ? errorOf(thrown) : thrown;
    }
  }

  /** Runs a job to its end on this thread. */
  finish<Result>(start: (wasm: Bindings) => Advancing<Result>): Result {
    const job = this.call(start);
    try {
      return this.call(() => {
        job.advance(Number.POSITIVE_INFINITY);
        return job.result();
      });
    } finally {
      release(job);
    }
  }
}

// A thread's instance of one wasm module.

import type { Refusal } from "../messages/message.js";

/** What the glue of every engine has. */
export interface Glue {
  initSync(options: { module: WebAssembly.Module }): unknown;
  __wbg_reset_state(): void;
}

/** A binding's long work, which advances by a bounded amount at a time. */
export interface Advancing<Result> {
  advance(milliseconds: number): boolean;
  progress(): number;
  result(): Result;
  free(): void;
}

/** A trap or a panic ruins the instance, so it is replaced before the failure is told. */
export function attempt<Bindings extends Glue, T>(
  bindings: Bindings,
  use: (wasm: Bindings) => T,
): T {
  try {
    return use(bindings);
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    bindings.__wbg_reset_state();
    throw engineFailure(error);
  }
}

export function engineFailure(cause: unknown): Refusal {
  const message = { key: "error-engine-failed", values: { reason: (cause as Error).message } };
  return { code: "engine-failed", message };
}

/** Anything else that a binding throws is the caller's own, such as an error from a getter. */
export function isRefusal(thrown: unknown): thrown is Refusal {
  return typeof (thrown as Partial<Refusal> | undefined)?.message?.key === "string";
}

export function release(job: Advancing<unknown> | undefined): void {
  try {
    job?.free();
  } catch {
    // The job belonged to an instance that trapped, and its memory went with that.
  }
}

import type { QueensDetail, QueensSnapshot } from "../generated/queens/bindings.js";
import { type Trace, wrapTrace } from "../trace.js";
import { run } from "../workers/jobs.js";
import type { WorkOptions } from "../workers/options.js";
import { engine } from "./engine.js";

/** The textbook search for all the layouts of `n` queens, up to 32, before its first step. */
export function trace(n: number): Trace<QueensSnapshot> {
  return wrapTrace(engine, (wasm) => wasm.queensTrace(n));
}

/** @internal */
export type DetailedSnapshot = QueensSnapshot & QueensDetail;

/** @internal */
export function detailedTrace(n: number): Trace<DetailedSnapshot> {
  return wrapTrace(engine, (wasm) => wasm.queensTrace(n), true);
}

/** @internal */
export function timeSearches(n: number, work: WorkOptions) {
  return run(engine, "queensComparisonJob", [n], work);
}

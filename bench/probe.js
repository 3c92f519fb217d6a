// A second copy of the built package, with gauges on its wasm. They see only calls on this thread.

import { check } from "./measure.js";

let copies = 0;

export async function probedEngine() {
  /** @type {WebAssembly.Memory | undefined} */
  let memory;
  // The memory never shrinks, so its size is its peak.
  const megabytes = () => (memory?.buffer.byteLength ?? 0) / 2 ** 20;
  const gauges = { millisecondsInWasm: 0, longestCall: 0, megabytes };

  /** @param {Function} call */
  const clocked =
    (call) =>
    (/** @type {unknown[]} */ ...args) => {
      const start = performance.now();
      const result = call(...args);
      const milliseconds = performance.now() - start;
      gauges.millisecondsInWasm += milliseconds;
      gauges.longestCall = Math.max(gauges.longestCall, milliseconds);
      return result;
    };

  const { Instance } = WebAssembly;
  class ProbedInstance extends Instance {
    /** @override */
    get exports() {
      const exports = { ...super.exports };
      for (const [name, value] of Object.entries(exports)) {
        if (typeof value === "function") exports[name] = clocked(value);
        if (value instanceof WebAssembly.Memory) memory = value;
      }
      return exports;
    }
  }
  Object.assign(WebAssembly, { Instance: ProbedInstance });
  // The script uses its own engine, and takes the global, only if it finds no others.
  Reflect.deleteProperty(globalThis, Symbol.for("ninequeens.registry.2"));
  Reflect.deleteProperty(globalThis, "ninequeens");
  await import(new URL(`../dist/ninequeens.js?copy=${++copies}`, import.meta.url).href);
  /** @type {typeof import("ninequeens")} */
  const api = Reflect.get(globalThis, "ninequeens");
  await api.init();
  Object.assign(WebAssembly, { Instance });
  check(gauges.megabytes() > 0, "the probe missed the engine");
  return { api, gauges };
}

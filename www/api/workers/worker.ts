// One engine's part of a worker. The build bundles it with that engine's glue, and the pool joins
// the parts of all engines into one script.

import { attempt, type Glue } from "../engine/instance.js";
import type { Delivery, Reply, Request } from "./protocol.js";
import { createRunner } from "./runner.js";

const SLICE_MILLISECONDS = 20;

export function serve(engine: string, bindings: Glue): void {
  const nodePort = globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort;
  const port = (nodePort ?? globalThis) as unknown as MessagePort;
  // A page's first number format takes over a frame, unless a worker has loaded its data.
  if (!nodePort) new Intl.NumberFormat();
  const accept = createRunner(
    SLICE_MILLISECONDS,
    (_, use) => attempt(bindings, use),
    (reply) => port.postMessage(reply, buffersOf(reply)),
  );
  port.addEventListener("message", ({ data }: MessageEvent<Delivery | Request>) => {
    if (data.engine !== engine) return;
    if ("module" in data) bindings.initSync({ module: data.module });
    else accept(data);
  });
  // Only an uncaught error reaches the pool, which then runs the jobs itself.
  port.addEventListener("messageerror", () => {
    throw new Error("The engine did not reach its worker.");
  });
}

/** Typed arrays are moved rather than copied, as a collection's results are large. */
function buffersOf(reply: Reply): ArrayBuffer[] {
  const result = "result" in reply ? reply.result : undefined;
  const parts = ArrayBuffer.isView(result) ? [result] : Object.values(result ?? {});
  return parts.filter(ArrayBuffer.isView).map(({ buffer }) => buffer as ArrayBuffer);
}

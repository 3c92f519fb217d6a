// Starting a worker, in a browser or in Node.

import type { Delivery, Reply, Request } from "./protocol.js";

export interface Thread {
  post(message: Delivery | Request): void;
  /** Whether the thread should keep a Node process alive. */
  setBusy?(busy: boolean): void;
  close?(): void;
}

// Asked for this way, Node's modules are invisible to bundlers.
const builtin = globalThis.process?.getBuiltinModule;

export function coreCount(): number {
  const cores = globalThis.navigator?.hardwareConcurrency;
  return cores ?? builtin?.("node:os").availableParallelism() ?? 1;
}

/** Throws if there are no workers here. One that a policy blocks calls `onFailure` later. */
export function spawn(
  source: string,
  onReply: (reply: Reply) => void,
  onFailure: () => void,
): Thread {
  if (builtin && typeof document === "undefined") {
    const options = { eval: true, execArgv: [] };
    const worker = new (builtin("node:worker_threads").Worker)(source, options);
    worker.on("message", onReply).on("error", onFailure);
    return {
      post: (message) => worker.postMessage(message),
      setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
      close: () => worker.terminate(),
    };
  }
  const worker = new Worker(scriptUrl(source));
  worker.onmessage = ({ data }) => onReply(data);
  worker.onerror = (event) => {
    event.preventDefault();
    onFailure();
  };
  return { post: (message) => worker.postMessage(message), close: () => worker.terminate() };
}

type Policy = { createScriptURL(url: string): string };
declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy } | undefined;

let policy: Policy | undefined;
const urls = new Map<string, string>();

/** A classic script from a blob is the one kind that starts from any origin and from `file://`. */
function scriptUrl(source: string): string {
  const rules = { createScriptURL: (url: string) => url };
  policy ??=
    typeof trustedTypes === "object" ? trustedTypes.createPolicy("ninequeens", rules) : rules;
  const blob = () => URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const url = urls.get(source) ?? policy.createScriptURL(blob());
  urls.set(source, url);
  return url;
}

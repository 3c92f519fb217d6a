// What the pool and its workers say to each other.

import type { Refusal } from "../messages/message.js";

/** A job to run: the binding that starts it, in the engine with this id, and its arguments. */
export interface Start {
  id: number;
  engine: string;
  name: string;
  args: readonly unknown[];
}

export type Cancel = { id: number; engine: string; cancel: true };
export type Request = Start | Cancel;

/** A worker is sent each engine's module before any request. */
export type Delivery = { engine: string; module: WebAssembly.Module };

export type Reply =
  | { id: number; progress: number }
  | { id: number; result: unknown }
  | { id: number; refusal: Refusal };

/** A job as it is handed to the pool. */
export interface Job extends Omit<Start, "id"> {
  /** 0 keeps it on this thread. */
  workers: number;
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
}

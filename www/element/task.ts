// The one way in which a board starts, replaces and drops long work.

import type { WorkOptions } from "../api/workers/options.js";
import type { Shell } from "./shell.js";

/** Work that ends sooner than this shows no progress. Longer work is redrawn this often. */
const TICK_MILLISECONDS = 300;
/** A rate measured over less time than this is no ground for an estimate. */
const SAMPLE_MILLISECONDS = 1500;

type Host = Pick<Shell, "signal" | "redraw">;

/** One kind of background work. A start replaces the run before it, whose answer never arrives. */
export class Task {
  fraction = 0;
  /** Why the last run failed, if it did. */
  failure: Error | undefined;
  readonly #shell: Host;
  #controller: AbortController | undefined;
  #ticks = 0;
  /** The rate is measured from the first progress, which leaves out the time to set up. */
  #firstProgress: { time: number; fraction: number } | undefined;

  constructor(shell: Host) {
    this.#shell = shell;
  }

  get running(): boolean {
    return this.#controller !== undefined;
  }

  /** Whether it has run long enough to be worth showing. */
  get slow(): boolean {
    return this.running && this.#ticks > 0;
  }

  get secondsLeft(): number | undefined {
    const first = this.#firstProgress;
    if (!first || this.fraction === first.fraction) return undefined;
    const elapsed = performance.now() - first.time;
    if (elapsed < SAMPLE_MILLISECONDS) return undefined;
    return ((elapsed / 1000) * (1 - this.fraction)) / (this.fraction - first.fraction);
  }

  async start<Result>(
    run: (work: WorkOptions) => Promise<Result>,
    use: (result: Result) => void,
    onFailure?: (error: Error) => void,
  ): Promise<void> {
    this.stop();
    if (this.#shell.signal.aborted) return;
    const signal = this.#begin();
    const attempt = async () => run({ signal, onProgress: (fraction) => this.#advance(fraction) });
    const outcome = await attempt().then(
      (result) => ({ result }),
      (failure: Error) => ({ failure }),
    );
    if (signal.aborted) return;
    this.stop();
    if ("result" in outcome) return use(outcome.result);
    this.failure = outcome.failure;
    onFailure?.(outcome.failure);
  }

  stop(): void {
    this.#controller?.abort();
    this.#controller = this.#firstProgress = this.failure = undefined;
    this.#ticks = this.fraction = 0;
    this.#shell.redraw();
  }

  #begin(): AbortSignal {
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    const ticker = setInterval(() => {
      this.#ticks++;
      this.#shell.redraw();
    }, TICK_MILLISECONDS);
    signal.addEventListener("abort", () => clearInterval(ticker));
    this.#shell.signal.addEventListener("abort", () => this.stop(), { signal });
    return signal;
  }

  #advance(fraction: number): void {
    this.fraction = fraction;
    if (fraction > 0) this.#firstProgress ??= { time: performance.now(), fraction };
  }
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

// The one pool of workers that every engine, caller and board shares.

import { errorOf } from "../errors.js";
import { type RegisteredEngine, registry } from "../registry.js";
import { MAIN_THREAD_SLICE_MILLISECONDS } from "../tasks.js";
import type { Job, Reply, Start } from "./protocol.js";
import { createRunner } from "./runner.js";
import { coreCount, spawn, type Thread } from "./spawn.js";

/** A worker's memory never shrinks, so an idle one is closed after a while. */
const IDLE_MILLISECONDS = 20_000;
/** After a worker fails, none is started for this long. It doubles until one answers again. */
const FIRST_REST_MILLISECONDS = 1000;

interface Slot {
  thread: Thread;
  /** A worker knows the engines that were loaded when it started. */
  engines: string[];
  load: number;
  idleTimer?: ReturnType<typeof setTimeout>;
}

type Running = { request: Start; slot: Slot; onReply(reply: Reply): void };

export class Pool {
  readonly #running = new Map<number, Running>();
  readonly #workers = new Set<Slot>();
  readonly #mainThread: Slot;
  #lastId = 0;
  #rest = { until: 0, milliseconds: FIRST_REST_MILLISECONDS };

  constructor() {
    const post = createRunner(
      MAIN_THREAD_SLICE_MILLISECONDS,
      (id, use) => (registry.engines.get(id) as RegisteredEngine).attempt(use),
      (reply) => this.#deliver(reply),
    );
    this.#mainThread = { thread: { post }, engines: [], load: 0 };
  }

  run({ engine, name, args, workers, signal, onProgress }: Job): Promise<unknown> {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      const end = () => {
        signal?.removeEventListener("abort", onAbort);
        this.#running.delete(id);
        this.#changeLoad(job.slot, -1);
      };
      const fail = (reason: unknown) => {
        if (!this.#running.has(id)) return;
        job.slot.thread.post({ id, engine, cancel: true });
        end();
        reject(reason);
      };
      const onAbort = () => fail(signal?.reason);
      const onReply = (reply: Reply) => {
        try {
          if ("refusal" in reply) throw errorOf(reply.refusal);
          onProgress?.("result" in reply ? 1 : reply.progress);
        } catch (error) {
          fail(error);
        }
        if ("result" in reply && this.#running.has(id)) {
          end();
          resolve(reply.result);
        }
      };
      const slot = workers === 0 ? this.#mainThread : this.#choose(engine);
      const job = { request: { id, engine, name, args }, onReply, slot };
      this.#running.set(id, job);
      this.#changeLoad(slot, 1);
      signal?.addEventListener("abort", onAbort);
      try {
        slot.thread.post(job.request);
      } catch (error) {
        fail(error);
      }
    });
  }

  #deliver(reply: Reply): void {
    this.#running.get(reply.id)?.onReply(reply);
  }

  /** An idle worker, else a new one, else the least busy, else this thread. */
  #choose(engine: string): Slot {
    const knows = (slot: Slot) => slot.engines.includes(engine);
    // Those that started before an add-on came make way for ones that know it.
    for (const slot of this.#workers) if (slot.load === 0 && !knows(slot)) this.#close(slot);
    const [best] = [...this.#workers].filter(knows).sort((a, b) => a.load - b.load);
    if (best && (best.load === 0 || this.#workers.size >= coreCount())) return best;
    return this.#start() ?? best ?? this.#mainThread;
  }

  #start(): Slot | undefined {
    if (performance.now() < this.#rest.until) return undefined;
    const engines = [...registry.engines.values()].flatMap(({ id, module, workerSource }) =>
      module && workerSource ? [{ id, module, workerSource }] : [],
    );
    const onReply = (reply: Reply) => {
      this.#rest.milliseconds = FIRST_REST_MILLISECONDS;
      this.#deliver(reply);
    };
    try {
      const source = engines.map(({ workerSource }) => workerSource).join("\n");
      const thread = spawn(source, onReply, () => this.#abandon(slot));
      const slot: Slot = { thread, engines: engines.map(({ id }) => id), load: 0 };
      for (const { id, module } of engines) thread.post({ engine: id, module });
      this.#workers.add(slot);
      return slot;
    } catch {
      this.#beginRest();
      return undefined;
    }
  }

  /** The worker has crashed, or a content security policy has blocked it. Its jobs start again here. */
  #abandon(slot: Slot): void {
    this.#beginRest();
    this.#close(slot);
    for (const job of this.#running.values()) {
      if (job.slot !== slot) continue;
      job.slot = this.#mainThread;
      this.#changeLoad(job.slot, 1);
      job.slot.thread.post(job.request);
    }
  }

  #beginRest(): void {
    const [now, { until, milliseconds }] = [performance.now(), this.#rest];
    if (now >= until) this.#rest = { until: now + milliseconds, milliseconds: 2 * milliseconds };
  }

  #changeLoad(slot: Slot, change: number): void {
    slot.load += change;
    slot.thread.setBusy?.(slot.load > 0);
    clearTimeout(slot.idleTimer);
    if (slot.load > 0 || slot === this.#mainThread) return;
    slot.idleTimer = setTimeout(() => this.#close(slot), IDLE_MILLISECONDS);
    slot.idleTimer.unref?.();
  }

  #close(slot: Slot): void {
    this.#workers.delete(slot);
    slot.thread.close?.();
  }
}

// Runs jobs in turns, a time slice each. A worker has a runner for each engine, and the main thread
// has one for all.

import { type Advancing, engineFailure, isRefusal, release } from "../engine/instance.js";
import { afterPendingEvents } from "../tasks.js";
import type { Reply, Request, Start } from "./protocol.js";

/** Calls into the instance of the engine with this id. */
type Attempt = <T>(engine: string, use: (bindings: object) => T) => T;

type Turn = Start & { job?: Advancing<unknown> };

/** Returns the function that takes requests. */
export function createRunner(
  sliceMilliseconds: number,
  attempt: Attempt,
  reply: (message: Reply) => void,
) {
  const turns = new Map<number, Turn>();
  let scheduled = false;

  function schedule() {
    if (scheduled || turns.size === 0) return;
    scheduled = true;
    afterPendingEvents(() => {
      scheduled = false;
      const [turn] = turns.values();
      if (turn) take(turn);
      schedule();
    });
  }

  function take(turn: Turn) {
    turns.delete(turn.id);
    let message: Reply;
    try {
      message = attempt(turn.engine, (bindings) => advance(turn, bindings, sliceMilliseconds));
    } catch (thrown) {
      message = { id: turn.id, refusal: isRefusal(thrown) ? thrown : engineFailure(thrown) };
    }
    if ("progress" in message) turns.set(turn.id, turn);
    else release(turn.job);
    reply(message);
  }

  return (request: Request): void => {
    if ("cancel" in request) {
      release(turns.get(request.id)?.job);
      turns.delete(request.id);
    } else {
      turns.set(request.id, { ...request });
      schedule();
    }
  };
}

function advance(turn: Turn, bindings: object, milliseconds: number): Reply {
  const { id, name, args } = turn;
  const job: Advancing<unknown> = turn.job ?? Reflect.get(bindings, name)(...args);
  turn.job = job;
  return job.advance(milliseconds)
    ? { id, result: job.result() }
    : { id, progress: job.progress() };
}

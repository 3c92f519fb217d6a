// Sharing one search among the workers.
//
// Most searches end in a few milliseconds, so each starts alone. One that drags on is cut into
// parts, which share no solution, and the workers take those in turns.

import { inLanes, run } from "../workers/jobs.js";
import type { Work } from "../workers/options.js";
import { engine } from "./engine.js";
import type { Source } from "./source.js";

const ALONE_MILLISECONDS = 150;
/** Parts differ greatly in length, so there are more of them than workers. */
const PARTS_A_WORKER = 6;

/** @internal A question that can be asked of each part, and answered from their answers. */
export interface Question<Answer> {
  ask(part: Uint32Array, work: Work): Promise<Answer>;
  /** Takes a part's answer, and gives the answer so far. */
  add(answer: Answer): Answer;
  /** Whether no other part could change it. */
  isFinal(answer: Answer): boolean;
}

/** @internal */
export async function inParts<Answer>(
  source: Source,
  question: Question<Answer>,
  work: Work,
): Promise<Answer> {
  if (work.workers < 2) return question.ask(new Uint32Array(), work);
  const first = await stoppable(work, (signal) =>
    Promise.race([
      question.ask(new Uint32Array(), { ...work, signal }).then((answer) => ({ answer })),
      partsIfSlow(source, { ...work, signal }),
    ]),
  );
  return "answer" in first ? first.answer : askEach(first.parts, question, work);
}

/** It never settles if the search ends in time, or can't be cut. */
function partsIfSlow(source: Source, { workers, signal }: Work & { signal: AbortSignal }) {
  return new Promise<{ parts: number[][] }>((resolve, reject) => {
    const split = () =>
      run(engine, "splitJob", [source, PARTS_A_WORKER * workers], { workers, signal }).then(
        (parts) => parts.length > 1 && resolve({ parts }),
        reject,
      );
    const timer = setTimeout(split, ALONE_MILLISECONDS);
    signal.addEventListener("abort", () => clearTimeout(timer));
  });
}

function askEach<Answer>(parts: number[][], question: Question<Answer>, work: Work) {
  const { workers, onProgress } = work;
  return stoppable(
    work,
    (signal) =>
      new Promise<Answer>((resolve, reject) => {
        let done = 0;
        inLanes(parts, { workers, signal }, async (part, _, lane) => {
          const options = { workers, signal: lane };
          const answer = question.add(await question.ask(Uint32Array.from(part), options));
          if (++done === parts.length || question.isFinal(answer)) resolve(answer);
          else onProgress?.(done / parts.length);
        }).catch(reject);
      }),
  );
}

/** Runs `task` with a signal that the caller's sets off, and so does the task's own end. */
async function stoppable<T>({ signal }: Work, task: (signal: AbortSignal) => Promise<T>) {
  signal?.throwIfAborted();
  const own = new AbortController();
  const stop = () => own.abort(signal?.reason);
  signal?.addEventListener("abort", stop);
  try {
    return await task(own.signal);
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
  }
}

// What the engine says about one set of clues. The verdict is instant. The rest is asked of a
// worker when it is first wanted, and is missing until a redraw announces it.

import {
  COUNT_LIMIT,
  diagnoseInWorker,
  rateInWorker,
  solutionsInWorker,
  type UnwordedRating,
} from "../../api/sudoku/in-workers.js";
import { solve } from "../../api/sudoku/solve.js";
import type { Diagnosis, Verdict } from "../../api/sudoku/types.js";
import type { WorkOptions } from "../../api/workers/options.js";
import type { Shell } from "../../element/shell.js";
import { pause, Task } from "../../element/task.js";

/** After a keystroke, workers wait this long in case another follows. */
const PAUSE_MILLISECONDS = 500;

interface Owner {
  readonly shell: Pick<Shell, "signal" | "redraw" | "near" | "reason">;
  readonly typing: boolean;
  announce(text: string): void;
}

export class Analysis {
  readonly verdict: Verdict;
  /** The visitor has asked what is wrong, so it is told even if the grid looks unfinished. */
  asked = false;
  readonly diagnosis: () => Diagnosis | undefined;
  readonly rating: () => UnwordedRating | undefined;
  /** As many as a diagnosis counts, starting with the verdict's. */
  readonly solutions: () => string[] | undefined;
  readonly #clues: string;
  readonly #owner: Owner;
  readonly #tasks: Task[] = [];

  constructor(clues: string, owner: Owner) {
    this.#clues = clues;
    this.#owner = owner;
    this.verdict = solve(this.#clues);
    this.diagnosis = this.#whenWanted(diagnoseInWorker);
    this.rating = this.#whenWanted(rateInWorker);
    this.solutions = this.#whenWanted(async (clues, work) => {
      const all = [this.verdict.solution ?? [], await solutionsInWorker(clues, work)].flat();
      return [...new Set(all)].slice(0, COUNT_LIMIT);
    });
  }

  /** The solution, if there is exactly one. */
  get answer(): string | undefined {
    return this.verdict.status === "unique" ? this.verdict.solution : undefined;
  }

  /** Whether a full grid, which keeps the clues, is a solution. */
  accepts(grid: string): boolean {
    return this.answer ? grid === this.answer : solve(grid).status === "unique";
  }

  stop(): void {
    for (const task of this.#tasks) task.stop();
  }

  #whenWanted<T>(ask: (clues: string, work: WorkOptions) => Promise<T>): () => T | undefined {
    const owner = this.#owner;
    let task: Task | undefined;
    let result: T | undefined;
    const run = async (work: WorkOptions) => {
      await pause(owner.typing && !this.asked ? PAUSE_MILLISECONDS : 0);
      return ask(this.#clues, work);
    };
    const remember = (answer: T) => {
      result = answer;
    };
    return () => {
      if (!task && owner.shell.near) {
        task = new Task(owner.shell);
        this.#tasks.push(task);
        task.start(run, remember, (error) => owner.announce(owner.shell.reason(error)));
      }
      return result;
    };
  }
}

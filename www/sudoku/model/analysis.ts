// What the engine says about one set of clues. The verdict is instant. The rest is asked of a
// worker when it is first wanted, and is missing until a redraw announces it.

import {
  COUNT_LIMIT,
  diagnoseInWorker,
  solutionsInWorker,
} from "../../api/sudoku/diagnose-workers.js";
import { rateInWorker } from "../../api/sudoku/logic-workers.js";
import { solve } from "../../api/sudoku/solve.js";
import type { Diagnosis, Rating, Verdict } from "../../api/sudoku/types.js";
import type { WorkOptions } from "../../api/workers/options.js";
import type { SudokuModel } from "./model.js";

/** After a keystroke, workers wait this long in case another follows. */
const PAUSE_MILLISECONDS = 500;

export class Analysis {
  readonly verdict: Verdict;
  /** The visitor has asked what is wrong, so it is told even if the grid looks unfinished. */
  asked = false;
  readonly diagnosis: () => Diagnosis | undefined;
  readonly rating: () => Rating | undefined;
  /** As many as a diagnosis counts, starting with the verdict's. */
  readonly solutions: () => string[] | undefined;
  readonly #model: SudokuModel;
  readonly #clues: string;
  readonly #life = new AbortController();

  constructor(model: SudokuModel) {
    this.#model = model;
    this.#clues = model.position.puzzle.clues;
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
    this.#life.abort();
  }

  #whenWanted<T>(work: (clues: string, options: WorkOptions) => Promise<T>): () => T | undefined {
    const model = this.#model;
    const { signal } = this.#life;
    let begun = false;
    let result: T | undefined;
    const run = async () => {
      try {
        result = await work(this.#clues, { signal });
        model.shell.redraw();
      } catch (error) {
        if (!signal.aborted) model.announce((error as Error).message);
      }
    };
    return () => {
      if (!begun && model.shell.near) {
        begun = true;
        const typing = model.position.typedAt !== undefined && !this.asked;
        setTimeout(run, typing ? PAUSE_MILLISECONDS : 0);
      }
      return result;
    };
  }
}

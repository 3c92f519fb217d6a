// What the engines say about one puzzle. A classic's verdict is instant. The rest is asked of a
// worker when it is first wanted, and is missing until a redraw announces it.

import {
  COUNT_LIMIT,
  diagnoseInWorker,
  redundantInWorker,
  solutionsInWorker,
} from "../../api/sudoku/in-workers.js";
import type { Verdict } from "../../api/sudoku/types.js";
import type { WorkOptions } from "../../api/workers/options.js";
import type { Shell } from "../../element/shell.js";
import { pause, Task } from "../../element/task.js";
import { isClassic, type Position, sameRules } from "./position.js";
import { type Rulebook, rulebookOf } from "./rulebook.js";

/** After a keystroke, workers wait this long in case another follows. */
const PAUSE_MILLISECONDS = 500;

interface Owner {
  readonly shell: Pick<Shell, "signal" | "redraw" | "near" | "reason">;
  readonly typing: boolean;
  announce(text: string): void;
}

export class Analysis {
  /** The visitor has asked what is wrong, so it is told even if the grid looks unfinished. */
  asked = false;
  readonly #position: Position;
  readonly #clues: string;
  readonly #owner: Owner;
  readonly #questions = new Map<string, { task: Task; answer?: unknown }>();
  #rulebook: Rulebook | undefined;
  #verdict: Verdict | undefined;

  constructor(position: Position, owner: Owner) {
    this.#position = position;
    this.#clues = position.puzzle.clues;
    this.#owner = owner;
  }

  get rulebook(): Rulebook | undefined {
    this.#rulebook ??= rulebookOf(this.#position);
    return this.#rulebook;
  }

  get verdict(): Verdict | undefined {
    this.#verdict ??= this.rulebook?.verdictNow?.(this.#clues) ?? this.#askRulebook("verdict");
    return this.#verdict;
  }

  /** The solution, if there is exactly one. */
  get answer(): string | undefined {
    return this.verdict?.status === "unique" ? this.verdict.solution : undefined;
  }

  isOf(position: Position): boolean {
    return position.puzzle.clues === this.#clues && sameRules(position, this.#position);
  }

  /** Whether a full grid, which keeps the clues, is a solution. */
  accepts(grid: string): boolean {
    const { rulebook } = this;
    return rulebook !== undefined && !rulebook.flaw && rulebook.broken(grid).cells.length === 0;
  }

  rating() {
    return this.#askRulebook("rate");
  }

  trueCandidates() {
    return this.#askRulebook("trueCandidates");
  }

  diagnosis() {
    return this.#askOfClassic("diagnosis", diagnoseInWorker);
  }

  redundant() {
    return this.#askOfClassic("redundant", redundantInWorker);
  }

  /** As many as a diagnosis counts, starting with the verdict's. */
  solutions(): string[] | undefined {
    return this.#askOfClassic("solutions", async (clues, work) => {
      const all = [this.verdict?.solution ?? [], await solutionsInWorker(clues, work)].flat();
      return [...new Set(all)].slice(0, COUNT_LIMIT);
    });
  }

  /** The answer, once it has come. Each `topic` is asked only once. */
  ask<T>(topic: string, run: (clues: string, work: WorkOptions) => Promise<T>): T | undefined {
    const owner = this.#owner;
    if (!this.#questions.has(topic) && owner.shell.near) {
      const question = { task: new Task(owner.shell), answer: undefined as unknown };
      this.#questions.set(topic, question);
      question.task.start(
        async (work) => {
          await pause(owner.typing && !this.asked ? PAUSE_MILLISECONDS : 0);
          return run(this.#clues, work);
        },
        (answer) => {
          question.answer = answer;
        },
        (error) => owner.announce(owner.shell.reason(error)),
      );
    }
    return this.#questions.get(topic)?.answer as T | undefined;
  }

  stop(): void {
    for (const { task } of this.#questions.values()) task.stop();
  }

  #askRulebook<Topic extends "verdict" | "rate" | "trueCandidates">(topic: Topic) {
    const { rulebook } = this;
    const answer =
      rulebook && !rulebook.flaw ? this.ask<unknown>(topic, rulebook[topic]) : undefined;
    return answer as Awaited<ReturnType<Rulebook[Topic]>> | undefined;
  }

  #askOfClassic<T>(topic: string, run: (clues: string, work: WorkOptions) => Promise<T>) {
    return isClassic(this.#position) ? this.ask(topic, run) : undefined;
  }
}

// What the board asks about a puzzle's rules. The classic engine answers for a classic, and the
// add-on for any other.

import { Feature } from "../../api/add-ons.js";
import type { Message } from "../../api/messages/message.js";
import { clashes } from "../../api/sudoku/diagnose.js";
import { CLASSIC } from "../../api/sudoku/geometry.js";
import {
  explainInWorker,
  hintInWorker,
  rateInWorker,
  trueCandidatesInWorker,
  type UnwordedRating,
  type UnwordedStep,
} from "../../api/sudoku/in-workers.js";
import { candidates } from "../../api/sudoku/logic.js";
import { solve } from "../../api/sudoku/solve.js";
import type { Mark, Verdict } from "../../api/sudoku/types.js";
import type { WorkOptions } from "../../api/workers/options.js";
import type { Drawing } from "../figure/figure.js";
import { peersOf } from "./cells.js";
import type { MarkSet } from "./mark-sets.js";
import { isClassic, type Position } from "./position.js";

/** A variant's step also says which rules and cells it looks at, and so does each of its links. */
export interface BoardStep extends Omit<UnwordedStep, "inferences"> {
  rules?: number[];
  area?: number[];
  inferences: (UnwordedStep["inferences"][number] & { removed?: Mark[]; area?: number[] })[];
}

export interface Rulebook {
  readonly drawing?: Drawing;
  /** Why its rules can't be applied as they stand. Then nothing may be asked of a worker. */
  readonly flaw?: Error;
  /** Whether the flaw is in the rules themselves, and not only in the regions. */
  readonly hasUnsoundRules?: boolean;
  /** The names of the rules that touch a cell. */
  rulesAt?(cell: number): Message[];
  /** The cells that can't hold the digit of this one. */
  peersOf(cell: number): number[];
  /** What each empty cell may hold, by its peers' digits. */
  candidates(puzzle: { clues: string; entries?: string }): MarkSet;
  /** The cells that clash or break a rule, and the rules that they break. */
  broken(grid: string): { cells: number[]; rules: number[] };
  /** Only a classic's is instant. */
  verdictNow?(clues: string): Verdict;
  verdict(clues: string, work: WorkOptions): Promise<Verdict>;
  rate(clues: string, work: WorkOptions): Promise<UnwordedRating>;
  trueCandidates(clues: string, work: WorkOptions): Promise<number[][]>;
  /** It doesn't read the marks. */
  hint(
    puzzle: Position["puzzle"],
    answer: string,
    eliminated: Mark[],
    work: WorkOptions,
  ): Promise<BoardStep | undefined>;
  explain(clues: string, answer: string, work: WorkOptions): Promise<BoardStep[]>;
}

/** The part of the add-on that the model needs. `variants/kit.ts` has all of it. */
export interface VariantRules {
  /** Whether its engine has loaded. Until then only `load` may be called. */
  readonly ready: boolean;
  rulebookOf(position: Position): Rulebook;
}

export const variantRules = new Feature<VariantRules>("variants");

const CLASSIC_RULES: Rulebook = {
  peersOf: (cell) => peersOf(CLASSIC, cell),
  candidates,
  broken: (grid) => ({ cells: clashes(grid).flatMap(({ cells }) => cells), rules: [] }),
  verdictNow: solve,
  verdict: async (clues) => solve(clues),
  rate: rateInWorker,
  trueCandidates: trueCandidatesInWorker,
  hint: (puzzle, _, eliminated, work) => hintInWorker(puzzle, eliminated, work),
  explain: (clues, _, work) => explainInWorker(clues, work),
};

/** A variant has none until the add-on is ready. */
export function rulebookOf(position: Position): Rulebook | undefined {
  if (isClassic(position)) return CLASSIC_RULES;
  return variantRules.loaded?.ready ? variantRules.loaded.rulebookOf(position) : undefined;
}

/** For a move, which the board allows only once it has the rulebook. */
export function rulesOf(position: Position): Rulebook {
  return rulebookOf(position) as Rulebook;
}

// What goes to the printer: the board's puzzle or new ones, and their solutions.

import type { Level } from "../../api/index.js";
import type { CaptionedPuzzle, PerSheet } from "./sheet.js";

export interface Batch {
  perSheet: PerSheet;
  puzzles: CaptionedPuzzle[];
  solutions: CaptionedPuzzle[];
  /** Why the batch is not quite what was asked for. */
  remark?: string;
}

interface Options {
  perSheet: PerSheet;
  solutions: boolean;
}

/** One sheet, filled with copies of the board's puzzle. */
export function boardBatch(state: string, options: Options & { progress: boolean }): Batch {
  const { perSheet } = options;
  const puzzle = ninequeens.sudoku.decode(state);
  const { clues } = puzzle;
  const copy = { ...(options.progress ? puzzle : { clues }), title: "Sudoku" };
  const batch = { perSheet, puzzles: Array<CaptionedPuzzle>(perSheet).fill(copy), solutions: [] };
  if (!options.solutions) return batch;

  const { status, solution } = ninequeens.sudoku.solve(clues);
  if (status === "none") return { ...batch, remark: "This grid has no solution to print." };
  const note = status === "multiple" ? "One of several" : undefined;
  return { ...batch, solutions: [{ clues, entries: solution, title: "Solution", note }] };
}

/** Makes puzzles as they are needed, so that a change of layout keeps those already on show. */
export class NewPuzzles {
  readonly #made = new Map<string, { clues: string; solution: string }[]>();

  async batch(
    level: string,
    count: number,
    options: Options,
    signal?: AbortSignal,
  ): Promise<Batch> {
    let made = this.#made.get(level) ?? [];
    if (made.length < count) {
      const wanted = { level: level as Level, signal };
      made = [...made, ...(await ninequeens.sudoku.generateMany(count - made.length, wanted))];
      this.#made.set(level, made);
    }
    const note = level.charAt(0).toUpperCase() + level.slice(1);
    const chosen = made.slice(0, count);
    const puzzles = chosen.map(({ clues }, index) => ({ clues, title: `No. ${index + 1}`, note }));
    const solutions = chosen.map(({ clues, solution }, index) => {
      return { clues, entries: solution, title: `Solution to No. ${index + 1}`, note };
    });
    return { perSheet: options.perSheet, puzzles, solutions: options.solutions ? solutions : [] };
  }
}

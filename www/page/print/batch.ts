// What goes to the printer: the board's puzzle or new ones, and their solutions.

import type { Level } from "../../api/index.js";
import { range } from "../../api/range.js";
import type { Variant, VariantKind } from "../../api/variants/types.js";
import { geometryOf, sortOfRegions } from "../../sudoku/model/geometry.js";
import { symbolOf } from "../../sudoku/model/grid-text.js";
import { loadVariants, readyVariants } from "../add-ons.js";
import { isClassic, withoutProgress } from "../board-puzzle.js";
import type { CaptionedPuzzle, PerSheet } from "./sheet.js";

export interface Batch {
  perSheet: PerSheet;
  puzzles: CaptionedPuzzle[];
  solutions: CaptionedPuzzle[];
  /** Why the batch is not quite what was asked for. */
  remark?: string;
}

export interface Recipe {
  size: number;
  kind: VariantKind;
  level: Level;
}

interface Options {
  perSheet: PerSheet;
  solutions: boolean;
  signal?: AbortSignal;
}

interface Made {
  puzzle: Variant;
  solution: string;
  level?: Level;
}

/** One sheet, filled with copies of the board's puzzle. */
export function copiesOf(puzzle: Variant, perSheet: PerSheet): Batch {
  const title = (!isClassic(puzzle) && puzzle.name) || "Sudoku";
  const copy = { ...withRules(puzzle), title, note: puzzle.author && `by ${puzzle.author}` };
  return { perSheet, puzzles: Array<CaptionedPuzzle>(perSheet).fill(copy), solutions: [] };
}

export async function boardBatch(
  puzzle: Variant,
  options: Options & { progress: boolean },
): Promise<Batch> {
  const bare = withoutProgress(puzzle);
  const batch = copiesOf(options.progress ? puzzle : bare, options.perSheet);
  if (!options.solutions) return batch;

  const { status, solution } = isClassic(bare)
    ? ninequeens.sudoku.solve(bare.clues)
    : await (await loadVariants()).solve(bare, { signal: options.signal });
  if (status === "none") return { ...batch, remark: "This grid has no solution to print." };
  const note = status === "multiple" ? "One of several" : undefined;
  return {
    ...batch,
    solutions: [{ puzzle: { ...bare, entries: solution }, title: "Solution", note }],
  };
}

/** Makes puzzles as they are needed, so that a change of layout keeps those already on show. */
export class NewPuzzles {
  readonly #made = new Map<string, Made[]>();

  async batch(recipe: Recipe, count: number, options: Options): Promise<Batch> {
    const key = JSON.stringify(recipe);
    let made = this.#made.get(key) ?? [];
    if (made.length < count) {
      made = [...made, ...(await make(recipe, count - made.length, options.signal))];
      this.#made.set(key, made);
    }
    const chosen = made.slice(0, count).map(({ level = recipe.level, ...rest }, index) => ({
      ...rest,
      title: `No. ${index + 1}`,
      note: level.charAt(0).toUpperCase() + level.slice(1),
    }));
    const puzzles = chosen.map(({ puzzle, title, note }) => ({
      ...withRules(puzzle),
      title,
      note,
    }));
    const solutions = chosen.map(({ puzzle, solution, title, note }) => {
      return { puzzle: { ...puzzle, entries: solution }, title: `Solution to ${title}`, note };
    });
    return { perSheet: options.perSheet, puzzles, solutions: options.solutions ? solutions : [] };
  }
}

async function make(recipe: Recipe, count: number, signal?: AbortSignal): Promise<Made[]> {
  const { size, kind, level } = recipe;
  if (size === 9 && kind === "classic") {
    const made = await ninequeens.sudoku.generateMany(count, { level, signal });
    return made.map(({ clues, solution }) => ({ puzzle: { size, clues }, solution }));
  }
  const variants = await loadVariants();
  return Promise.all(range(count).map(() => variants.generate({ ...recipe, signal })));
}

function withRules(puzzle: Variant): Pick<CaptionedPuzzle, "puzzle" | "statements"> {
  const words =
    puzzle.text
      ?.split("\n")
      .filter(Boolean)
      .map((text) => ({ text })) ?? [];
  if (isClassic(puzzle)) return { puzzle, statements: words };
  const { size, rules = [] } = puzzle;
  const houses = {
    boxes: "row, column and box",
    drawn: "row, column and outlined region",
    none: "row and column",
  };
  const plain = {
    text: `Each ${houses[sortOfRegions(geometryOf(puzzle), puzzle)]} holds 1 to ${symbolOf(size)} once.`,
  };
  const own = readyVariants()
    ?.describe(puzzle)
    .map(({ text, rules: [first = 0] }) => ({ text, rule: rules[first] }));
  return { puzzle, statements: [plain, ...(own ?? []), ...words] };
}

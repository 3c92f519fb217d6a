// What goes to the printer: the board's puzzle or new ones, and their solutions.

import type { Level } from "../../api/index.js";
import { range } from "../../api/range.js";
import type { Variant } from "../../api/variants/types.js";
import { dailyNamed } from "../../element/days.js";
import { formatDay } from "../../element/numbers.js";
import { geometryOf, sortOfRegions } from "../../sudoku/model/geometry.js";
import { symbolOf } from "../../sudoku/model/grid-text.js";
import type { Recipe } from "../../sudoku/model/settings.js";
import { loadVariants, readyVariants } from "../add-ons.js";
import { isClassic, withoutProgress } from "../board-puzzle.js";
import { language, say } from "../language/words.js";
import type { CaptionedPuzzle, PerSheet } from "./sheet.js";

export const SOLUTIONS_PER_SHEET = 6;

const PLAIN_RULES = {
  boxes: "sudoku-rules-boxes",
  drawn: "sudoku-rules-regions",
  none: "sudoku-rules-latin",
} as const;

export interface Batch {
  perSheet: PerSheet;
  puzzles: CaptionedPuzzle[];
  solutions: CaptionedPuzzle[];
  /** Why the batch is not quite what was asked for. */
  remark?: string;
}

/** Only a classic 9×9 can be a beginner's. */
export type PrintRecipe = Omit<Recipe, "symmetry">;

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
  const title = titleOf(puzzle);
  const { author, name } = puzzle;
  const level = dailyNamed(name)?.level;
  const note = level ? say(`sudoku-${level}`) : author && say("sudoku-by-author", { author });
  const copy = { ...withRules(puzzle), title, note };
  return { perSheet, puzzles: Array<CaptionedPuzzle>(perSheet).fill(copy), solutions: [] };
}

/** A daily puzzle's name holds its day. Any other classic's is only a label in My boards. */
function titleOf(puzzle: Variant): string {
  const { name = "" } = puzzle;
  const day = dailyNamed(name)?.day;
  if (day) return say("sudoku-daily-name", { date: formatDay(day, language()) });
  return (!isClassic(puzzle) && name) || say("site-sudoku");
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
  if (status === "none") return { ...batch, remark: say("site-print-no-solution") };
  const note = status === "multiple" ? say("site-print-one-of-several") : undefined;
  return {
    ...batch,
    solutions: [
      { puzzle: { ...bare, entries: solution }, title: say("site-print-solution"), note },
    ],
  };
}

/** Makes puzzles as they are needed, so that a change of layout keeps those already on show. */
export class NewPuzzles {
  readonly #made = new Map<string, Made[]>();

  async batch(recipe: PrintRecipe, count: number, options: Options): Promise<Batch> {
    const key = JSON.stringify(recipe);
    let made = this.#made.get(key) ?? [];
    if (made.length < count) {
      made = [...made, ...(await make(recipe, count - made.length, options.signal))];
      this.#made.set(key, made);
    }
    const chosen = made.slice(0, count).map(({ level = recipe.level, ...rest }, index) => ({
      ...rest,
      number: index + 1,
      note: say(`sudoku-${level}`),
    }));
    const puzzles = chosen.map(({ puzzle, number, note }) => ({
      ...withRules(puzzle),
      title: say("site-print-number", { number }),
      note,
    }));
    const solutions = chosen.map(({ puzzle, solution, number, note }) => ({
      puzzle: { ...puzzle, entries: solution },
      title: say("site-print-solution-to", { number }),
      note,
    }));
    return { perSheet: options.perSheet, puzzles, solutions: options.solutions ? solutions : [] };
  }
}

async function make(recipe: PrintRecipe, count: number, signal?: AbortSignal): Promise<Made[]> {
  const { size, kind, level } = recipe;
  if (size === 9 && kind === "classic") {
    const made = await ninequeens.sudoku.generateMany(count, { level, signal });
    return made.map(({ clues, solution }) => ({ puzzle: { size, clues }, solution }));
  }
  const variants = await loadVariants();
  return Promise.all(
    range(count).map(() => variants.generate({ size, kind, level: level as Level, signal })),
  );
}

function withRules(puzzle: Variant): Pick<CaptionedPuzzle, "puzzle" | "statements"> {
  const words =
    puzzle.text
      ?.split("\n")
      .filter(Boolean)
      .map((text) => ({ text })) ?? [];
  if (isClassic(puzzle)) return { puzzle, statements: words };
  const { size, rules = [] } = puzzle;
  const houses = sortOfRegions(geometryOf(puzzle), puzzle);
  const plain = { text: say(PLAIN_RULES[houses], { highest: symbolOf(size) }) };
  const own = readyVariants()
    ?.describe(puzzle, { lang: language() })
    .map(({ text, rules: [first = 0] }) => ({ text, rule: rules[first] }));
  return { puzzle, statements: [plain, ...(own ?? []), ...words] };
}

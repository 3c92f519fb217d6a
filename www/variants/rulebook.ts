// What the add-on's engine says about a position's rules.

import type { UnwordedVariantStep } from "../api/generated/variants/bindings.js";
import type { Level } from "../api/sudoku/types.js";
import { engine } from "../api/variants/engine.js";
import { solve, trueCandidates } from "../api/variants/questions.js";
import { sourceOf } from "../api/variants/source.js";
import { format } from "../api/variants/text.js";
import type { Rule, Variant } from "../api/variants/types.js";
import { run } from "../api/workers/jobs.js";
import { cellsOf } from "../sudoku/model/cells.js";
import { digitAt, overlay } from "../sudoku/model/grid-text.js";
import { type Position, type Setting, variantOf } from "../sudoku/model/position.js";
import type { BoardStep, Rulebook } from "../sudoku/model/rulebook.js";
import { cellsOfRule, drawingOf } from "./figure/drawing.js";

const rulebooks = new WeakMap<Setting, Rulebook>();

/** All the positions of a game have one setting, and so one rulebook. */
export function rulebookOf(position: Position): Rulebook {
  const rulebook = rulebooks.get(position.setting) ?? create(position);
  rulebooks.set(position.setting, rulebook);
  return rulebook;
}

/** Whether they are sound whatever the regions, which a setter may be in the middle of redrawing. */
function hasSoundRules(position: Position): boolean {
  const variant = variantOf(position);
  const rows = [...variant.clues].map((_, cell) => Math.floor(cell / variant.size));
  // An index may lie along a region, so only its cells are checked.
  const rules = variant.rules?.map(
    (rule): Rule => (rule.type === "index" ? { type: "thermo", cells: rule.cells } : rule),
  );
  return !flawOf({ ...variant, regions: rows, rules });
}

function flawOf(variant: Variant): Error | undefined {
  try {
    format(variant, "json");
    return undefined;
  } catch (error) {
    return error as Error;
  }
}

function create(position: Position): Rulebook {
  const { geometry } = position;
  const variant = variantOf(position);
  const withClues = (clues: string) => ({ ...variant, clues });
  const source = (clues: string) => sourceOf(withClues(clues));
  const flaw = flawOf(variant);
  const hasUnsoundRules = flaw !== undefined && !hasSoundRules(position);
  const rules = hasUnsoundRules ? [] : (variant.rules ?? []);
  const outline = once(() =>
    flaw ? undefined : engine.call((wasm) => wasm.variantOutline(sourceOf(variant))),
  );
  const names = once(() => engine.call((wasm) => wasm.ruleWords(sourceOf({ ...variant, rules }))));
  const touched = once(() => rules.map((rule) => new Set(cellsOfRule(rule, geometry.size))));
  const peersOf = (cell: number) => outline()?.peers[cell] ?? [];
  let last = { grid: "", cells: [] as number[], rules: [] as number[] };

  return {
    flaw,
    hasUnsoundRules,
    drawing: drawingOf({ size: geometry.size, rules }),
    rulesAt: (cell) => names().flatMap(({ name }, at) => (touched()[at]?.has(cell) ? name : [])),
    peersOf,
    candidates({ clues, entries = clues }) {
      const grid = overlay(clues, entries);
      return cellsOf(geometry).map((cell) => {
        if (digitAt(grid, cell)) return [];
        const seen = new Set(peersOf(cell).map((peer) => digitAt(grid, peer)));
        return outline()?.allowed[cell]?.filter((digit) => !seen.has(digit)) ?? [];
      });
    },
    broken(grid) {
      if (flaw || grid === last.grid) return last;
      const [cells, rules] = engine.call((wasm) => wasm.brokenRules(source(grid)));
      last = { grid, cells, rules };
      return last;
    },
    verdict: (clues, work) => solve(withClues(clues), work),
    trueCandidates: (clues, work) => trueCandidates(withClues(clues), work),
    async rate(clues, work) {
      const [rating, technique, level, lowerBound] = await run(
        engine,
        "variantRateJob",
        [source(clues)],
        work,
      );
      return { rating, technique, level: level as Level, lowerBound };
    },
    async hint({ clues, entries }, answer, eliminated, work) {
      const played = sourceOf({ ...withClues(clues), entries });
      const step = await run(engine, "variantHintJob", [played, answer, false, eliminated], work);
      return step && forBoard(step);
    },
    explain: async (clues, answer, work) =>
      (await run(engine, "variantExplainJob", [source(clues), answer], work)).map(forBoard),
  };
}

function forBoard(step: UnwordedVariantStep): BoardStep {
  return { ...step, links: [] };
}

function once<T>(make: () => T): () => T {
  let made: [T] | undefined;
  return () => {
    made ??= [make()];
    return made[0];
  };
}

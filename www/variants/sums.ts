// The killer's calculator: a cage's combinations, and what several cells can sum to.

import { engine } from "../api/variants/engine.js";
import { sourceOf } from "../api/variants/source.js";
import { symbolOf } from "../sudoku/model/grid-text.js";
import type { SudokuModel } from "../sudoku/model/model.js";
import { variantOf } from "../sudoku/model/position.js";

/** More would not fit the line under the grid. */
const MOST_COMBINATIONS = 12;
const MOST_WITH_PLUSES = 9;

let last: { asked: unknown[]; text: string | undefined } | undefined;

/** It is asked on every frame, and worked out only when something has changed. */
export function sums(model: SudokuModel): string | undefined {
  const asked = [model.position, `${model.selection}`, model.shell.wording];
  if (!last?.asked.every((each, at) => each === asked[at])) last = { asked, text: workOut(model) };
  return last.text;
}

function workOut(model: SudokuModel): string | undefined {
  const { position, selection, value, rulebook } = model;
  if (rulebook?.flaw) return undefined;
  const source = sourceOf(variantOf(position, value));
  const rules = position.setting.rules ?? [];
  const index = rules.findIndex(
    (rule) => rule.type === "cage" && selection.every((cell) => rule.cells.includes(cell)),
  );
  const cage = rules[index];
  if (cage?.type === "cage" && [1, cage.cells.length].includes(selection.length)) {
    const sets = engine.call((wasm) => wasm.cageCombinations(source, index));
    if (sets) {
      const plus = sets.flat().length <= MOST_WITH_PLUSES ? "+" : "";
      const listed = sets.map((digits) => digits.map(symbolOf).join(plus)).join(plus ? " · " : " ");
      const label =
        sets.length === 0 || sets.length > MOST_COMBINATIONS
          ? "cageCombinationCount"
          : "cageCombinations";
      return model.say(label, { sum: cage.value ?? 0, count: sets.length, combinations: listed });
    }
  }
  if (selection.length < 2) return undefined;
  const possible = engine.call((wasm) => wasm.possibleSums(source, Uint32Array.from(selection)));
  return model.say(possible.length > 0 ? "selectionSums" : "selectionNoSum", {
    count: selection.length,
    sums: inRuns(possible),
  });
}

/** "3–6, 9". */
function inRuns(numbers: number[]): string {
  const starts = numbers.filter((number, at) => numbers[at - 1] !== number - 1);
  const ends = numbers.filter((number, at) => numbers[at + 1] !== number + 1);
  return starts
    .map((start, at) => (start === ends[at] ? start : `${start}–${ends[at]}`))
    .join(", ");
}

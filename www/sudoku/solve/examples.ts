// Puzzles from our own generator. The last two are the easy one with a slip in it.

import { CLASSIC } from "../../api/sudoku/geometry.js";
import type { VariantKind } from "../../api/variants/types.js";
import { decodePosition } from "../model/link.js";
import type { SudokuModel } from "../model/model.js";
import { newPosition } from "../model/position.js";
import type { Action } from "../model/scene.js";
import { VARIANT_EXAMPLES } from "../variants/examples.js";
import { KINDS } from "../variants/kinds.js";
import { action } from "../words.js";

const EXAMPLES = {
  exampleEasy: ".58..37.6.....7....7.6......8..1...75..4.6..39...5..6......8.1....9.....4.32..87.",
  exampleHard: "34.....28...7.....7...2.4.5..6..1.8....6.9....5.4..1..1.3.6...2.....5...98.....46",
  exampleDiabolical:
    ".....53..75...1.6.2..6...17....5..9.6..2.4..5.7..9....31...9..2.4.7...39..84.....",
  exampleTypo: ".58..37.6.....7....7.6......8..1...75..4.2..39...5..6......8.1....9.....4.32..87.",
  exampleSeveral:
    ".58..37.6.....7....7.6......8..1...7...4.6..39...5..6......8.1....9.....4.32..87.",
};

type Example = keyof typeof EXAMPLES;

export function loadExample(model: SudokuModel, example: Example): void {
  model.load(newPosition(CLASSIC, { clues: EXAMPLES[example] }));
}

export function examplesMenu(model: SudokuModel): Action {
  const items = (Object.keys(EXAMPLES) as Example[]).map((example) =>
    action(model, example, undefined, () => loadExample(model, example)),
  );
  const kinds = (Object.keys(KINDS) as VariantKind[]).map((kind) =>
    action(model, kind === "classic" ? "exampleSmall" : KINDS[kind], undefined, () =>
      model.load(decodePosition(VARIANT_EXAMPLES[kind])),
    ),
  );
  if (model.offersVariants) items.push({ text: model.say("exampleVariants"), items: kinds });
  return { text: model.say("examples"), control: "examples", items };
}

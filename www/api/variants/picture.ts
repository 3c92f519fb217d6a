import { toMarkup } from "../../element/shapes.js";
import { figureOf } from "../../sudoku/figure/figure.js";
import { pictureOf } from "../../sudoku/figure/picture.js";
import { geometryOf } from "../../sudoku/model/geometry.js";
import { drawingOf } from "../../variants/figure/drawing.js";
import { word } from "../messages/wording.js";
import { checkOptions } from "../options.js";
import { engine } from "./engine.js";
import { sourceOf } from "./source.js";
import { format } from "./text.js";
import type { Variant, VariantInput } from "./types.js";

/** What the rules say: a sentence for each sort, with the indexes into `rules` of those that it is true of. */
export function describe(puzzle: VariantInput): { text: string; rules: number[] }[] {
  return statementsOf(checked(puzzle));
}

/** @internal */
export function statementsOf(
  puzzle: Variant,
  language?: string,
): { text: string; rules: number[] }[] {
  const sorts = new Map<string, number[]>();
  engine
    .call((wasm) => wasm.ruleWords(sourceOf(puzzle)))
    .forEach(({ statement }, index) => {
      const text = word(statement, language);
      sorts.set(text, [...(sorts.get(text) ?? []), index]);
    });
  return [...sorts].map(([text, rules]) => ({ text, rules }));
}

/**
 * The puzzle with its rules and the player's progress, as an SVG document on white. A `solution`
 * takes the place of the entries. It needs no DOM.
 */
export function toSVG(puzzle: VariantInput, options: { solution?: string } = {}): string {
  const { solution } = checkOptions(options, ["solution"]);
  const given = checked(puzzle);
  const variant = solution === undefined ? given : checked({ ...given, entries: solution });
  const {
    clues,
    entries,
    marks,
    corners,
    colours,
    name = word({ key: "variant-picture" }),
  } = variant;
  const sheet = {
    puzzle: { clues, entries, marks: marks as number[][] },
    corners,
    colours,
    drawing: drawingOf(variant),
  };
  const description = statementsOf(variant)
    .map(({ text }) => text)
    .join(" ");
  return toMarkup(pictureOf(figureOf(geometryOf(variant), sheet), name, description));
}

function checked(puzzle: VariantInput): Variant {
  return JSON.parse(format(puzzle, "json"));
}

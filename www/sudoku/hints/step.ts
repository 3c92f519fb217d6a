// How a step of logic is drawn and told, in a hint or in the walkthrough.

import { findMessage } from "../../api/messages/message.js";
import type { Geometry } from "../../api/sudoku/geometry.js";
import { wordStep } from "../../api/sudoku/steps.js";
import type { Values } from "../../element/labels.js";
import { blankGrid, withDigit } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";
import type { Position } from "../model/position.js";
import type { BoardStep } from "../model/rulebook.js";
import type { Scene } from "../model/scene.js";

/** A longer chain wanders through many houses, and its links say more than shading could. */
const MOST_SHADED_LINKS = 3;

/** The cells of the houses that a step is found in. */
export function areaOf(geometry: Geometry, { houses, area }: BoardStep): number[] {
  return area ?? houses.flatMap((house) => geometry.houses[house]?.cells ?? []);
}

/** Whether the step can only be followed with every cell's candidates in view. */
export function needsMarks({ kind, eliminations, links }: BoardStep): boolean {
  return kind === "step" && eliminations.length + links.length > 0;
}

/** `step`, drawn on `puzzle` as it stands before the step. */
export function stepScene(model: SudokuModel, step: BoardStep, puzzle: Position["puzzle"]): Scene {
  const { kind, cells, placements, eliminations, pattern, links } = step;
  const { technique, text } = wordStep(step, model.shell.language);
  const blank = blankGrid(model.geometry);
  const position = { puzzle, shown: blank };
  if (kind === "wrong-entry") return { text, tone: "bad", position, flags: { wrong: cells } };
  const target = [...placements, ...eliminations].map(({ cell }) => cell);
  const [digit, otherDigit] = new Set([...pattern, ...placements].map((mark) => mark.digit));
  const shortCell = findMessage(step.text, "place-short-cell")?.values as Values | undefined;
  // With no candidates to be weighed against, a placed digit is clearer at full size.
  const shown = needsMarks(step)
    ? blank
    : placements.reduce((grid, mark) => withDigit(grid, mark.cell, mark.digit), blank);
  return {
    text: model.say("step", { technique, text }),
    legend: shortCell && model.say("notation", shortCell),
    position: { puzzle, shown },
    flags: {
      area: links.length > MOST_SHADED_LINKS ? [] : areaOf(model.geometry, step),
      key: cells,
      target,
    },
    rules: { lit: step.rules },
    spotlight: otherDigit ? undefined : digit,
    step,
  };
}

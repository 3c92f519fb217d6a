// How a step of logic is drawn and told, in a hint or in the walkthrough.

import type { Geometry } from "../../api/sudoku/geometry.js";
import type { Step } from "../../api/sudoku/types.js";
import { blankGrid, withDigit } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";
import type { Position } from "../model/position.js";
import type { Scene } from "../model/scene.js";

/** The cells of the houses that a step is found in. */
export function areaOf(geometry: Geometry, { houses }: Step): number[] {
  return houses.flatMap((house) => geometry.houses[house]?.cells ?? []);
}

/** Whether the step can only be followed with every cell's candidates in view. */
export function needsMarks({ kind, eliminations, links }: Step): boolean {
  return kind === "step" && eliminations.length + links.length > 0;
}

/** `step`, drawn on `puzzle` as it stands before the step. */
export function stepScene(model: SudokuModel, step: Step, puzzle: Position["puzzle"]): Scene {
  const { kind, technique, text, cells, placements, eliminations, pattern, links } = step;
  const blank = blankGrid(model.geometry);
  const position = { puzzle, shown: blank };
  if (kind === "wrong-entry") return { text, tone: "bad", position, flags: { wrong: cells } };
  if (kind === "missing-mark") {
    return { text, tone: "bad", position, flags: { target: cells }, step: { pattern } };
  }
  const target = [...placements, ...eliminations].map(({ cell }) => cell);
  const [digit, otherDigit] = new Set([...pattern, ...placements].map((mark) => mark.digit));
  const [, row, column] = /\br(\d)c(\d)/.exec(text) ?? [];
  // With no candidates to be weighed against, a placed digit is clearer at full size.
  const shown = needsMarks(step)
    ? blank
    : placements.reduce((grid, mark) => withDigit(grid, mark.cell, mark.digit), blank);
  return {
    text: model.say("step", { technique, text }),
    legend: row && column && model.say("notation", { row, column }),
    position: { puzzle, shown },
    // A chain wanders through many houses, and its links say more than shading could.
    flags: { area: links.length > 3 ? [] : areaOf(model.geometry, step), key: cells, target },
    spotlight: otherDigit ? undefined : digit,
    step,
  };
}

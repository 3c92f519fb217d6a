// Showing a solution, all at once or a cell at a time, and taking it back.

import { COUNT_LIMIT } from "../../api/sudoku/in-workers.js";
import { copyText } from "../../element/export.js";
import { solvedText, withGuesses } from "../diagnosis/guesses.js";
import { walkthroughAction } from "../hints/walkthrough.js";
import { enter } from "../input/writing.js";
import { digitAt, isFull, overlay, withDigit } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";
import { hideShown, isClassic } from "../model/position.js";
import type { Scene } from "../model/scene.js";
import { action, aDigit, cellName, sentence } from "../words.js";

export function solve(model: SudokuModel): void {
  const { analysis, position } = model;
  const solution = analysis.verdict?.solution;
  analysis.asked = true;
  if (!solution) {
    model.end();
    model.announce(model.say("mendFirst"));
    return;
  }
  model.move({ ...position, shown: solution });
  if (model.mode === "solve") model.shell.emit("solved", { solution });
}

/** Reveals the selected cell, or if that is filled, the next empty one. */
export function reveal(model: SudokuModel): void {
  model.end();
  model.paused = false;
  const { position, analysis } = model;
  const grid = overlay(model.value, position.shown);
  const cell = (grid + grid).indexOf(".", model.selected) % grid.length;
  const digit = digitAt(analysis.answer ?? "", cell);
  if (!digit) return;
  model.select(cell);
  if (model.mode === "play") enter(model, digit, "digit");
  else if (isFull(withDigit(grid, cell, digit))) solve(model);
  else model.move({ ...position, shown: withDigit(position.shown, cell, digit) }, cell);
  const values = { cell: cellName(model, cell), digit: aDigit(model, digit) };
  model.announce(sentence(model, "revealed", values));
}

export async function copy(model: SudokuModel, text: string): Promise<void> {
  model.announce(model.say((await copyText(text)) ? "copied" : "copyFailed"));
}

/** A whole solution is on show. */
export function solutionScene(model: SudokuModel): Scene {
  const { position, analysis } = model;
  const actions = [
    action(model, "copySolution", "export", () => copy(model, position.shown)),
    action(model, "hideSolution", undefined, () => model.move(hideShown(position))),
  ];
  if (analysis.answer) {
    const steps = walkthroughAction(model);
    return withGuesses(model, {
      text: solvedText(model),
      tone: "good",
      actions: [...actions, steps],
    });
  }

  if (!isClassic(position)) return { text: model.say("oneOfSeveral"), actions };

  // The buttons are there before the list is, so that the focus has somewhere to stay.
  const solutions = analysis.solutions() ?? [position.shown];
  const count = solutions.length;
  const at = solutions.indexOf(position.shown);
  const turn = (by: number) => () =>
    model.amend({ ...model.position, shown: solutions.at((at + by) % count) as string });
  const label = count < COUNT_LIMIT ? "solutionNumber" : "solutionNumberOfMany";
  return {
    text: model.say(count > 1 ? label : "several", { number: at + 1, count }),
    flags: { open: analysis.diagnosis()?.open },
    actions: [
      { ...action(model, "nextSolution", "diagnose", turn(1)), primary: true },
      action(model, "previousSolution", "diagnose", turn(-1)),
      ...actions,
    ],
  };
}

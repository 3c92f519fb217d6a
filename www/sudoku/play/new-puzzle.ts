// Choosing a level and a symmetry, and having a worker make the puzzle.

import { CLASSIC } from "../../api/sudoku/geometry.js";
import { generateMany } from "../../api/sudoku/logic.js";
import type { Level, Symmetry } from "../../api/sudoku/types.js";
import { html } from "../../element/dom.js";
import { panel } from "../../element/widgets.js";
import type { Label } from "../labels.js";
import type { SudokuModel } from "../model/model.js";
import { newPosition } from "../model/position.js";
import type { Action } from "../model/scene.js";
import { action } from "../words.js";
import { diamonds, LEVELS } from "./levels.js";

export const SYMMETRIES: Record<Symmetry, Label> = {
  "half-turn": "halfTurn",
  "quarter-turn": "quarterTurn",
  mirror: "mirror",
  diagonal: "diagonal",
  none: "noSymmetry",
};

export function newPuzzleAction(model: SudokuModel): Action {
  return action(model, "newPuzzle", "new", () => {
    const controls = chooser(model);
    model.begin(() => () => ({ text: "", controls }));
  });
}

/** Starts a game on a new puzzle, made to the board's recipe. */
export function startNewGame(model: SudokuModel, undoable = true): void {
  const play = model.hostMode === "solve" ? { seconds: 0 } : undefined;
  model.wait(
    "generating",
    (work) => generateMany(1, { ...model.recipe, ...work }),
    ([made]) => made && model.load(newPosition(CLASSIC, { clues: made.clues }, play), undoable),
  );
}

function chooser(model: SudokuModel): HTMLElement {
  const { recipe, settings } = model;
  const choice = (level: Level) => {
    const kind = level === recipe.level ? "button primary" : "button";
    const name = html("span", { "data-label": level });
    const element = html("button", { type: "button", class: kind, part: kind }, name);
    element.append(diamonds(level));
    element.addEventListener("click", () => {
      settings.level = level;
      startNewGame(model);
    });
    return element;
  };
  const options = Object.entries(SYMMETRIES).map(([value, label]) =>
    html("option", { value, "data-label": label, selected: value === recipe.symmetry }),
  );
  const symmetry = html("select", { class: "field grow" }, ...options);
  symmetry.addEventListener("change", () => {
    settings.symmetry = symmetry.value as Symmetry;
  });
  return panel(
    "newPuzzle",
    () => model.end(),
    html("div", { class: "levels" }, ...LEVELS.map(choice)),
    html("label", { class: "row" }, html("span", { "data-label": "symmetry" }), symmetry),
  );
}

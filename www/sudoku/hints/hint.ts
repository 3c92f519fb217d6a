// A hint gives away as little as it can: where to look, then the technique, then the step itself.

import { hintInWorker, type UnwordedStep } from "../../api/sudoku/in-workers.js";
import { apply } from "../../api/sudoku/logic.js";
import { wordStep } from "../../api/sudoku/steps.js";
import type { Label } from "../labels.js";
import { isFull, overlay } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";
import { newPosition, type Position, revise } from "../model/position.js";
import type { Scene } from "../model/scene.js";
import { withCandidates } from "../play/marks.js";
import { action, primary } from "../words.js";
import { areaOf, needsMarks, stepScene } from "./step.js";

/** What to show, in the words of the moment, and the label of the button that leads on from it. */
type Stage = [scene: () => Scene, onward: Label];

export function canHint(model: SudokuModel): boolean {
  const open = model.started && !model.complete && !isFull(model.position.shown);
  return open && model.analysis.answer !== undefined;
}

/** Starts a hint, or moves the one on show to its next stage. */
export function hint(model: SudokuModel): void {
  const onHint = model.scene?.onHint;
  if (onHint) onHint();
  else if (canHint(model)) {
    const { puzzle, shown } = model.position;
    // The visitor knows the cells that were revealed, so a hint builds on them.
    const known = { ...puzzle, entries: overlay(puzzle.entries, shown) };
    model.wait(
      "thinking",
      (work) => hintInWorker(known, work),
      (step) => step && offer(model, step, known),
    );
  }
}

function offer(model: SudokuModel, step: UnwordedStep, puzzle: Position["puzzle"]): void {
  const stages = stagesOf(model, step, puzzle);
  let stage = 0;
  const onHint = () => {
    if (++stage < stages.length) return model.shell.redraw();
    model.end();
    const { kind, placements, eliminations, pattern } = step;
    const [changed] = [...placements, ...eliminations, ...pattern];
    model.select(changed?.cell ?? model.selected);
    const next = apply(puzzle, { kind, placements, eliminations, pattern });
    model.move(revise(model.position, newPosition(model.geometry, next).puzzle), model.selected);
  };
  model.begin(() => () => {
    const [scene, onward] = stages[stage] as Stage;
    const close = action(model, "close", undefined, () => model.end());
    return { ...scene(), onHint, actions: [primary(action(model, onward, "hint", onHint)), close] };
  });
}

function stagesOf(model: SudokuModel, step: UnwordedStep, puzzle: Position["puzzle"]): Stage[] {
  const marked = needsMarks(step) ? withCandidates(puzzle) : puzzle;
  const drawn: Stage = [() => stepScene(model, step, marked), "apply"];
  if (step.kind !== "step") {
    const label = step.kind === "wrong-entry" ? "hintWrongEntry" : "hintMissingMark";
    return [[() => ({ text: model.say(label), tone: "bad" }), "hintStep"], drawn];
  }
  const flags = { area: areaOf(model.geometry, step) };
  const worded = () => wordStep(step, model.shell.language);
  const naming = () => {
    const { where, technique } = worded();
    return { text: model.say("hintTechniqueIs", { where, technique }), flags };
  };
  return [[() => ({ text: worded().where, flags }), "hintTechnique"], [naming, "hintStep"], drawn];
}

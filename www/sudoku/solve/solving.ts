// What the board says in solve mode.

import { diagnosisScene } from "../diagnosis/diagnosis.js";
import { withGuesses } from "../diagnosis/guesses.js";
import { hint } from "../hints/hint.js";
import type { SudokuModel } from "../model/model.js";
import { isClassic, isEmpty } from "../model/position.js";
import type { Scene } from "../model/scene.js";
import { newPuzzleAction } from "../play/new-puzzle.js";
import { playThis } from "../play/play.js";
import { scanAction } from "../scan/scan.js";
import { readyKit } from "../variants/kit.js";
import { action, primary } from "../words.js";
import { loadExample } from "./examples.js";
import { reveal } from "./solution.js";

export function solvingScene(model: SudokuModel): Scene {
  if (isEmpty(model.position)) {
    const example = action(model, "example", "examples", () => loadExample(model, "exampleHard"));
    const scan = scanAction(model);
    const ways = scan ? [primary(scan), example] : [primary(example)];
    return { text: model.say("invitation"), actions: [...ways, newPuzzleAction(model)] };
  }
  if (!model.analysis.answer) {
    const kit = isClassic(model.position) ? undefined : readyKit();
    return kit?.diagnosisScene(model) ?? diagnosisScene(model);
  }
  if (model.complete) return withGuesses(model, { text: model.say("complete"), tone: "good" });
  const actions = [
    action(model, "hint", "hint", () => hint(model)),
    action(model, "reveal", "reveal", () => reveal(model)),
    action(model, "playThis", "play", () => playThis(model)),
  ];
  return withGuesses(model, { text: model.say("unique"), tone: "good", actions });
}

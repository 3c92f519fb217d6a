import { withGuesses } from "../diagnosis/guesses.js";
import { isBlank } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";
import type { Scene } from "../model/scene.js";
import { mistakesScene, playScene } from "../play/play.js";
import { solvingScene } from "../solve/solving.js";
import { scanner } from "./scanner.js";

/** The verdict on a puzzle that was just scanned, with its photo. */
export function scannedScene(model: SudokuModel): Scene | undefined {
  const photo = scanner.loaded?.photoOf(model);
  if (!photo) return undefined;
  const verdict = model.mode === "play" ? gameScene(model) : solvingScene(model);
  // A cell that is at fault may only have been misread.
  const compare = photo.compare((verdict.flags?.wrong ?? verdict.flags?.suspect)?.[0]);
  return { ...verdict, tracing: photo.tracing, actions: [...(verdict.actions ?? []), compare] };
}

/** Whoever scans a half-finished puzzle wants to know whether it is right so far. */
function gameScene(model: SudokuModel): Scene {
  const isUnderWay = !isBlank(model.position.puzzle.entries) && !model.complete;
  const canCheck = model.analysis.answer !== undefined && model.shell.shows("check");
  return isUnderWay && canCheck ? withGuesses(model, mistakesScene(model)) : playScene(model);
}

import { isBlank } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";
import type { Scene } from "../model/scene.js";
import { checkedScene, playScene } from "../play/play.js";
import { solvingScene } from "../solve/solving.js";
import { scanner } from "./scanner.js";

/** The verdict on a puzzle that was just scanned, with its photo. */
export function scannedScene(model: SudokuModel): Scene | undefined {
  const photo = scanner.loaded?.photoOf(model);
  if (!photo) return undefined;
  const verdict = model.mode === "play" ? gameScene(model) : solvingScene(model);
  return { ...verdict, ...photo, actions: [...(verdict.actions ?? []), ...(photo.actions ?? [])] };
}

/** Whoever scans a half-finished puzzle wants to know whether it is right so far. */
function gameScene(model: SudokuModel): Scene {
  const isUnderWay = !isBlank(model.position.puzzle.entries) && !model.complete;
  const canCheck = model.analysis.answer !== undefined && model.shell.shows("check");
  return isUnderWay && canCheck ? checkedScene(model) : playScene(model);
}

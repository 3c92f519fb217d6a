// What a setter may ask to see while entering clues: true candidates, and the clues that can go.

import type { SudokuModel } from "../model/model.js";
import { hasPuzzle, isClassic } from "../model/position.js";
import type { Action, Scene } from "../model/scene.js";
import { action, joined } from "../words.js";

export function aidItems(model: SudokuModel): Action[] {
  const { settings } = model;
  const aids = isClassic(model.position)
    ? (["trueCandidates", "redundantClues"] as const)
    : (["trueCandidates"] as const);
  return aids.map((aid) => {
    const toggle = () => {
      settings[aid] = !settings[aid];
      model.end();
    };
    return { ...action(model, aid, undefined, toggle), checked: settings[aid] };
  });
}

export function withAids(model: SudokuModel, scene: Scene): Scene {
  const { settings, analysis } = model;
  if (!model.shell.shows("set") || !hasPuzzle(model.position)) return scene;
  const spare = settings.redundantClues && analysis.answer ? analysis.redundant() : undefined;
  return {
    ...scene,
    text: joined(scene.text, spare && model.say("spareClues", { count: spare.length })),
    flags: { ...scene.flags, spare },
    candidates: settings.trueCandidates ? analysis.trueCandidates() : undefined,
  };
}

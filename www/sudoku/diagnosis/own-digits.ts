// Someone who is stuck on paper types in their own digits along with the clues. Here they pick
// those out, so that the clues alone can say which of them are wrong.

import { solve } from "../../api/sudoku/solve.js";
import { digitAt, filledCount, isBlank, outside, withDigit } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";
import { type Position, revise, unaccountedMarks } from "../model/position.js";
import type { Action, Scene } from "../model/scene.js";
import { check } from "../play/play.js";
import { action, primary } from "../words.js";

const ADVICE = {
  none: "ownDigitsMore",
  multiple: "ownDigitsFewer",
  unique: "ownDigitsEnough",
} as const;

export function ownDigitsAction(model: SudokuModel): Action | false {
  const begin = () => model.begin(() => pickOwnDigits(model));
  return !isBlank(model.value) && action(model, "ownDigits", "diagnose", begin);
}

function pickOwnDigits(model: SudokuModel): () => Scene {
  const { position, value } = model;
  let { entries } = position.puzzle;
  const clues = () => outside(value, entries);
  let { status } = solve(clues());

  const toggle = (cell: number) => {
    entries = withDigit(entries, cell, digitAt(entries, cell) ? 0 : digitAt(value, cell));
    ({ status } = solve(clues()));
    model.shell.redraw();
  };
  const sorted = (): Position => {
    const guessed = position.provenance.guessed.filter((cell) => !digitAt(entries, cell));
    return revise(
      position,
      { clues: clues(), entries },
      { guessed, ...unaccountedMarks(position) },
    );
  };
  const finish = () => {
    model.move({ ...sorted(), playing: model.shell.shows("play") });
    check(model);
  };

  return () => {
    const count = filledCount(entries);
    const canCheck = count > 0 && status === "unique";
    return {
      text: count > 0 ? model.say(ADVICE[status], { count }) : model.say("ownDigitsHelp"),
      position: sorted(),
      flags: { own: [...entries].flatMap((_, cell) => (digitAt(entries, cell) ? cell : [])) },
      actions: [
        action(model, "cancel", undefined, () => model.end()),
        canCheck && primary(action(model, "checkOwnDigits", undefined, finish)),
      ],
      answers: true,
      locked: true,
      onCell: toggle,
      onSpace: () => toggle(model.selected),
    };
  };
}

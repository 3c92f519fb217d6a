// Writing in the selected cell, whether from a key or from the pad.

import { digitAt, isBlank } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";
import { toggleMark, writeClues, writeEntry } from "../model/position.js";

/** Writes a digit in the selected cell, or empties it for 0. A clue moves the selection on. */
export function enter(model: SudokuModel, digit: number, pencil = model.pencil): void {
  const cell = model.selected;
  write(model, digit, pencil);
  model.select(model.mode === "solve" ? cell + 1 : cell);
  if (model.mode === "play" && digitAt(model.position.puzzle.clues, cell)) model.spotlight = digit;
}

export function write(model: SudokuModel, digit: number, pencil = false): void {
  const { position, selected: cell, mode } = model;
  if (mode === "solve") model.move(writeClues(position, [{ cell, digit }]), cell);
  else if (mode === "view" || !model.started || model.complete) return;
  else if (isBlank(position.puzzle.clues) || digitAt(position.puzzle.clues, cell)) return;
  else if (!pencil || !digit) model.move(writeEntry(position, { cell, digit }), cell);
  else if (!digitAt(model.value, cell)) model.move(toggleMark(position, { cell, digit }), cell);
}

export function togglePencil(model: SudokuModel): void {
  model.pencil = !model.pencil;
  model.announce(model.pencil ? model.say("pencilOn") : "");
}

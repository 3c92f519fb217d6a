// Writing in the selected cell, whether from a key or from the pad.

import { digitAt, isBlank } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";
import { toggleMark, writeEntry } from "../model/pencilling.js";
import { writeClues } from "../model/position.js";

/** Writes a digit in the selected cell, or empties it for 0. A clue moves the selection on. */
export function enter(model: SudokuModel, digit: number, pencil = model.settings.pencil): void {
  if (model.locked) return;
  const cell = model.selected;
  write(model, digit, pencil);
  model.select(model.mode === "solve" ? cell + 1 : cell);
  model.movedOn = model.selected !== cell;
  if (model.mode === "play" && digitAt(model.position.puzzle.clues, cell)) model.spotlight = digit;
}

/** Empties the cell that was just typed in, or else the selected one. */
export function erase(model: SudokuModel): void {
  if (model.movedOn) eraseBehind(model);
  else write(model, 0);
}

/** Goes back a cell and empties it. The next erasing goes back further. */
export function eraseBehind(model: SudokuModel): void {
  if (model.locked) return;
  model.select(model.selected - 1);
  write(model, 0);
  model.movedOn = true;
}

export function write(model: SudokuModel, digit: number, pencil = false): void {
  const { position, selected: cell, mode } = model;
  if (model.locked) return;
  const erasesEntry = !digit && digitAt(position.puzzle.entries, cell) > 0;
  if (mode === "solve" && erasesEntry) model.move(writeEntry(position, { cell, digit }), cell);
  else if (mode === "solve") model.move(writeClues(position, [{ cell, digit }]), cell);
  else if (mode === "view" || !model.started || model.complete) return;
  else if (isBlank(position.puzzle.clues) || digitAt(position.puzzle.clues, cell)) return;
  else if (!pencil || !digit) model.move(writeEntry(position, { cell, digit }), cell);
  else if (!digitAt(model.value, cell)) model.move(toggleMark(position, { cell, digit }), cell);
}

export function togglePencil(model: SudokuModel): void {
  const { settings } = model;
  settings.pencil = !settings.pencil;
  model.announce(settings.pencil ? model.say("pencilOn") : "");
}

// What else of a Sudoku board outlives a reload: its settings, and where the visitor was.

import type { Memos } from "../../element/saved-boards/memos.js";
import type { SudokuModel } from "../model/model.js";
import { LEVELS } from "../play/levels.js";
import { SYMMETRIES } from "../play/new-puzzle.js";

export function rememberSettings(model: SudokuModel, memos: Memos): void {
  const { settings } = model;
  const memo = memos.open("localStorage", "settings");
  const { pencil, checksAsYouGo, level, symmetry } = Object(memo.value);
  settings.pencil = pencil === true;
  settings.checksAsYouGo = checksAsYouGo === true;
  if (LEVELS.includes(level)) settings.level = level;
  if (Object.hasOwn(SYMMETRIES, symmetry)) settings.symmetry = symmetry;
  memo.follow(() => settings);
}

export function rememberPlace(model: SudokuModel, memos: Memos): void {
  const memo = memos.open("sessionStorage", "place");
  const { selected, paused } = Object(memo.value);
  if (Number.isInteger(selected)) model.select(selected);
  model.paused = paused === true;
  memo.follow(() => ({
    selected: model.touched ? model.selected : undefined,
    paused: model.paused,
  }));
}

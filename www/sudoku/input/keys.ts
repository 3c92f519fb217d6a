// Turns keys into moves.

import type { Geometry } from "../../api/sudoku/geometry.js";
import { digitOf, historyKeyOf, keyOf } from "../../element/keys.js";
import { hint } from "../hints/hint.js";
import { digitsOf, placeOf } from "../model/cells.js";
import { digitAt, symbolOf } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";
import { enter, erase, eraseBehind, togglePencil, write } from "./writing.js";

const ERASING_KEYS = [".", "delete", "backspace"];

/** Acts on a key, and says whether it was one of ours. Most need the focus to be in the grid. */
export function pressKey(model: SudokuModel, event: KeyboardEvent, inGrid: boolean): boolean {
  if (event.altKey) return false;
  const typed = digitFor(model.geometry, event);
  if (!typed && inGrid && navigate(model, event)) return true;
  if (model.mode === "view") return false;
  const travel = historyKeyOf(event);
  if (travel) model[travel]();
  if (event.ctrlKey || event.metaKey) return travel !== undefined;

  const { scene, shell, settings } = model;
  const key = keyOf(event);
  const playing = model.mode === "play";
  if (scene?.onDigit && (typed || ERASING_KEYS.includes(key))) scene.onDigit(typed?.digit ?? 0);
  else if (typed) enter(model, typed.digit, settings.pencil || typed.shifted);
  else if (key === "escape" && scene) model.end();
  else if (key === "h" && shell.shows("hint")) {
    shell.inView.expect();
    hint(model);
  } else if (playing && key === "p" && shell.shows("pencil")) togglePencil(model);
  else if (!inGrid) return false;
  else if (key === " " && scene?.onSpace) scene.onSpace();
  else if (key === "." || key === " " || event.code === "NumpadDecimal") enter(model, 0);
  else if (key === "delete") write(model, 0);
  else if (key !== "backspace") return false;
  // As in text, an empty cell is no reason to stop going back.
  else if (playing || digitAt(model.value, model.selected)) erase(model);
  else eraseBehind(model);
  return true;
}

/** The digit that a key writes, if the grid has it. The key 0 gives 0, which erases. */
export function digitFor(geometry: Geometry, event: KeyboardEvent): ReturnType<typeof digitOf> {
  const typed = digitOf(event);
  if (typed) return typed.digit <= geometry.size ? typed : undefined;
  const digit = digitsOf(geometry).find((each) => symbolOf(each) === keyOf(event).toUpperCase());
  return digit ? { digit, shifted: event.shiftKey } : undefined;
}

function navigate(model: SudokuModel, { key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const { geometry, selected: cell } = model;
  const { row, column } = placeOf(geometry, cell);
  const last = geometry.size - 1;
  const at = (row: number, column: number) => row * geometry.size + column;
  const targets: Record<string, number> = {
    ArrowLeft: cell - 1,
    ArrowRight: cell + 1,
    ArrowUp: at(Math.max(row - 1, 0), column),
    ArrowDown: at(Math.min(row + 1, last), column),
    Home: at(ctrlKey ? 0 : row, 0),
    End: at(ctrlKey ? last : row, last),
    PageUp: at(0, column),
    PageDown: at(last, column),
  };
  const target = targets[key];
  if (target === undefined || metaKey) return false;
  model.select(target);
  return true;
}

// Turns keys into moves.

import type { Geometry } from "../../api/sudoku/geometry.js";
import { hint } from "../hints/hint.js";
import { digitsOf, placeOf } from "../model/cells.js";
import { digitAt, symbolOf } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";
import { enter, togglePencil, write } from "./writing.js";

/** Acts on a key, and says whether it was one of ours. Most need the focus to be in the grid. */
export function pressKey(model: SudokuModel, event: KeyboardEvent, inGrid: boolean): boolean {
  if (event.altKey) return false;
  if (inGrid && navigate(model, event)) return true;
  if (model.mode === "view") return false;
  // Arabic-Indic, Persian and full-width digits each end their code with their value.
  const key = event.key
    .toLowerCase()
    .replace(/[٠-٩۰-۹０-９]/, (digit) => `${digit.charCodeAt(0) & 15}`);
  if (event.ctrlKey || event.metaKey) {
    if (key === "y" || (key === "z" && event.shiftKey)) model.redo();
    else if (key === "z") model.undo();
    else return false;
    return true;
  }

  const playing = model.mode === "play";
  // Where the digits themselves need Shift, as in France, the key is a digit and comes first.
  const digit = digitFor(model.geometry, key);
  const shiftedDigit =
    event.shiftKey && digitFor(model.geometry, /^Digit(\d)$/.exec(event.code)?.[1]);
  if (digit !== undefined) enter(model, digit);
  else if (playing && shiftedDigit) enter(model, shiftedDigit, true);
  else if (key === "escape" && model.scene) model.end();
  else if (key === "h" && model.shell.shows("hint")) hint(model);
  else if (playing && key === "p" && model.shell.shows("pencil")) togglePencil(model);
  else if (!inGrid) return false;
  else if (key === "." || key === " ") enter(model, 0);
  else if (key === "delete") write(model, 0);
  else if (key === "backspace") {
    // Typing has already moved on, so the digit to take back is in the cell before.
    if (!playing && !digitAt(model.value, model.selected)) model.select(model.selected - 1);
    write(model, 0);
  } else return false;
  return true;
}

/** The digit that a key writes, if the grid has it. The key 0 gives 0, which erases. */
export function digitFor(geometry: Geometry, key: string | undefined): number | undefined {
  if (key === "0") return 0;
  return digitsOf(geometry).find((digit) => symbolOf(digit) === key?.toUpperCase());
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

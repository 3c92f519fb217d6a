// Turns keys into moves.

import { hint } from "../hints/hint.js";
import type { SudokuModel } from "../model/model.js";
import { digitAt } from "../model/position.js";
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
  const shiftedDigit = event.shiftKey && /^Digit([1-9])$/.exec(event.code)?.[1];
  if (/^\d$/.test(key)) enter(model, Number(key));
  else if (playing && shiftedDigit) enter(model, Number(shiftedDigit), true);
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

function navigate(model: SudokuModel, { key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const cell = model.selected;
  const column = cell % 9;
  const targets: Record<string, number> = {
    ArrowLeft: cell - 1,
    ArrowRight: cell + 1,
    ArrowUp: cell < 9 ? cell : cell - 9,
    ArrowDown: cell > 71 ? cell : cell + 9,
    Home: ctrlKey ? 0 : cell - column,
    End: ctrlKey ? 80 : cell - column + 8,
    PageUp: column,
    PageDown: 72 + column,
  };
  const target = targets[key];
  if (target === undefined || metaKey) return false;
  model.select(target);
  return true;
}

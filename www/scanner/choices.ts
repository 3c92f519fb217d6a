// The row of buttons under the viewfinder, and under the corners.

import { html } from "../element/dom.js";
import { filePicker } from "../element/export.js";
import { icons } from "../element/icons.js";
import { button } from "../element/widgets.js";
import type { Label } from "../sudoku/labels.js";
import type { SudokuModel } from "../sudoku/model/model.js";

/** The step's `own` buttons, then another picture, and Close. */
export function choices(model: SudokuModel, own: HTMLElement[], onFile: (file: Blob) => void) {
  const picker = filePicker(onFile, "image/*");
  const choose = button<Label>({ label: "scanChoose", onClick: () => picker.click() });
  const close = button<Label>({ label: "close", icon: icons.close, onClick: () => model.end() });
  const row = html("div", { class: "scan-choices" }, ...own, choose, close, picker);
  return { row, choose };
}

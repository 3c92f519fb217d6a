// The panel for pasting text where a grid takes no paste, as on a phone, and for mending text that
// could not be read.

import { CLASSIC } from "../../api/sudoku/geometry.js";
import { html } from "../../element/dom.js";
import { filePicker } from "../../element/export.js";
import { button, panel } from "../../element/widgets.js";
import type { SudokuModel } from "../model/model.js";

export type Open = (source: string | Blob) => void;

export interface Failure {
  text: string;
  message: string;
  line?: number;
}

export function showEditor(model: SudokuModel, open: Open, failure?: Failure): void {
  const area = html("textarea", {
    class: "field mend",
    rows: CLASSIC.size,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    "data-name": "puzzleText",
  });
  area.value = failure?.text ?? "";
  const picker = filePicker(open);
  const buttons = html(
    "div",
    { class: "row", "data-in-view": true },
    button({ label: "load", primary: true, onClick: () => open(area.value) }),
    button({ label: "chooseFile", onClick: () => picker.click() }),
    picker,
  );
  const details = panel("openText", () => model.end(), area, buttons);
  // The message comes first, in the place of the pad, so that a phone shows it with the grid.
  const controls = html("div", { hidden: true });
  model.begin(() => () => ({
    text: model.say(failure ? "unread" : "openHelp", { reason: failure?.message ?? "" }),
    tone: failure && "bad",
    controls,
    details,
  }));
  // By then the panel is drawn.
  requestAnimationFrame(() => {
    area.focus({ preventScroll: true });
    if (failure?.line) selectLine(area, failure.line);
  });
}

function selectLine(area: HTMLTextAreaElement, line: number): void {
  const lines = area.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  // With all of the text selected, the first key would wipe it.
  const length = area.value.trim().includes("\n") ? (lines[line - 1]?.length ?? 0) : 0;
  area.setSelectionRange(end - length, end);
  area.scrollTop = ((line - Math.ceil(area.rows / 2)) * area.scrollHeight) / lines.length;
}

// The controls that are always in the same place.

import { html, setAttributes } from "../../element/dom.js";
import { icons } from "../../element/icons.js";
import { type MenuItem, menu } from "../../element/menu.js";
import { button, setEnabled } from "../../element/widgets.js";
import { canHint, hint } from "../hints/hint.js";
import { togglePencil } from "../input/writing.js";
import type { Label } from "../labels.js";
import { isBlank, isFull } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";
import { blankPosition } from "../model/position.js";
import { solve } from "../solve/solution.js";

const PENCIL = "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5";

export class Toolbar {
  readonly element: HTMLElement;
  readonly #buttons;
  readonly #model: SudokuModel;

  constructor(model: SudokuModel, menuItems: () => (MenuItem | false)[]) {
    this.#model = model;
    const tool = (label: Label, control: string, onClick: () => void, icon?: string) =>
      button({ label, control, icon, onClick: () => model.started && onClick() });
    this.#buttons = {
      solve: tool("solve", "solve", () => solve(model)),
      hint: tool("hint", "hint", () => hint(model)),
      clear: tool("clear", "clear", () => model.load(blankPosition(model.geometry))),
      pencil: tool("pencil", "pencil", () => togglePencil(model), PENCIL),
      undo: tool("undo", "undo", () => model.undo(), icons.undo),
      redo: tool("redo", "undo", () => model.redo(), icons.redo),
    };
    const more = menu(model.shell, () => (model.started ? menuItems() : []));
    const attributes = { class: "row toolbar", part: "toolbar" };
    this.element = html("div", attributes, ...Object.values(this.#buttons), more);
  }

  /** `leads` is whether the primary action is here, and not under the status line. */
  draw(leads: boolean): void {
    const model = this.#model;
    const { solve, hint, clear, pencil, undo, redo } = this.#buttons;
    const playing = model.mode === "play";
    const unsolved = !model.complete && !isFull(model.position.shown);
    const [main, enabled] = playing ? [hint, canHint(model)] : [solve, unsolved];
    setAttributes(main, { part: leads && enabled ? "button primary" : "button" });
    main.classList.add("grow");
    main.classList.toggle("primary", leads && enabled);
    setEnabled(main, enabled);
    solve.hidden = clear.hidden = playing;
    hint.hidden = pencil.hidden = !playing;
    setAttributes(pencil, { "aria-pressed": `${model.pencil}` });
    setEnabled(clear, !isBlank(model.value) || !isBlank(model.position.shown));
    setEnabled(undo, model.canUndo);
    setEnabled(redo, model.canRedo);
  }
}

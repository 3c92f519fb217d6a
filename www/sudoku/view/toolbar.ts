// The controls that are always in the same place.

import { html, setAttributes } from "../../element/dom.js";
import { icons } from "../../element/icons.js";
import { type MenuItem, menu } from "../../element/menu.js";
import { button, setEnabled } from "../../element/widgets.js";
import { canHint, hint } from "../hints/hint.js";
import { togglePencil } from "../input/writing.js";
import type { Label } from "../labels.js";
import { geometryOf } from "../model/geometry.js";
import { isBlank, isFull } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";
import { blankPosition, isClassic, isEmpty, type Position } from "../model/position.js";
import { isUnderWay, togglePause } from "../play/timer.js";
import { solve } from "../solve/solution.js";

export class Toolbar {
  readonly element: HTMLElement;
  readonly #buttons;
  readonly #model: SudokuModel;

  constructor(model: SudokuModel, menuItems: () => (MenuItem | false)[]) {
    this.#model = model;
    const tool = (label: Label, control: string, onClick: () => void, icon?: string) =>
      button({ label, control, icon, onClick: () => model.started && onClick() });
    // The selection comes into view, so that typing carries on from it.
    const travel = (way: "undo" | "redo") => () => {
      model[way]();
      model.select(model.selected);
    };
    this.#buttons = {
      solve: tool("solve", "solve", () => solve(model)),
      hint: tool("hint", "hint", () => hint(model)),
      clear: tool("clear", "clear", () => model.load(cleared(model))),
      pencil: tool("pencil", "pencil", () => togglePencil(model), icons.pencil),
      undo: tool("undo", "undo", travel("undo"), icons.undo),
      redo: tool("redo", "undo", travel("redo"), icons.redo),
      pause: tool("pause", "timer", () => togglePause(model), icons.pause),
    };
    for (const name of ["undo", "redo"] as const) this.#buttons[name].dataset.answersInPlace = "";
    const more = menu(model.shell, () => (model.started ? menuItems() : []));
    const attributes = { class: "row toolbar", part: "toolbar" };
    this.element = html("div", attributes, ...Object.values(this.#buttons), more);
  }

  /** `leads` is whether the primary action is here, and not under the status line. */
  draw(leads: boolean): void {
    const model = this.#model;
    const { solve, hint, clear, pencil, undo, redo, pause } = this.#buttons;
    const playing = model.mode === "play";
    // A board that is only looked at should start no search.
    const isJudged =
      !model.started || model.mode !== "solve" || model.analysis.verdict !== undefined;
    const unsolved = isJudged && !model.complete && !isFull(model.position.shown);
    const [main, enabled] = playing ? [hint, canHint(model)] : [solve, unsolved];
    setAttributes(main, { part: leads && enabled ? "button primary" : "button" });
    main.classList.add("grow");
    main.classList.toggle("primary", leads && enabled);
    setEnabled(main, enabled);
    solve.hidden = clear.hidden = playing;
    hint.hidden = pause.hidden = !playing;
    pencil.hidden = !playing || model.pen.showsTools;
    setAttributes(pause, { "aria-pressed": `${model.paused}` });
    setEnabled(pause, isUnderWay(model));
    setAttributes(pencil, { "aria-pressed": `${model.pen.ink === "centre"}` });
    const isClear = isEmpty(model.position) && (model.isEditing || isClassic(model.position));
    setEnabled(clear, !isClear || !isBlank(model.position.shown));
    setEnabled(undo, model.history.canUndo);
    setEnabled(redo, model.history.canRedo);
  }
}

/** A setter keeps the size. Anyone else gets the board as it is on arrival. */
function cleared({ isEditing, geometry }: SudokuModel): Position {
  return isEditing ? blankPosition(geometryOf({ size: geometry.size })) : blankPosition();
}

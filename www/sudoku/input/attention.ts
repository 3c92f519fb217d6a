// Where the visitor's attention is: on the grid, which then takes the keys, or on an answer.

import { isFull } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";
import { isEmpty } from "../model/position.js";
import { digitFor, pressKey } from "./keys.js";

interface Grid {
  readonly hasFocus: boolean;
  focus(options?: FocusOptions): void;
}

export class Attention {
  /** Whether they were last busy with the grid, and not asking something of a button. */
  isWriting = false;
  readonly #model: SudokuModel;
  readonly #grid: Grid;

  constructor(model: SudokuModel, grid: Grid, pad: HTMLElement) {
    this.#model = model;
    this.#grid = grid;
    const { frame } = model.shell;
    frame.addEventListener("click", (event) => this.#onClick(event));
    frame.addEventListener("keydown", (event) => this.#onKey(event));
    // The focus goes to the grid and not to the key, so that typing can carry on.
    pad.addEventListener("mousedown", (event) => {
      event.preventDefault();
      grid.focus({ preventScroll: true });
    });
  }

  /** A button that was clicked hands the keys back, so that Space goes on skipping cells. */
  #onClick(event: MouseEvent): void {
    const model = this.#model;
    const target = event.target as Element;
    this.isWriting = target.closest(".paper, .pad, .tools, [data-control=undo]") !== null;
    const isAtRest = !model.busy && !model.paused && !isFull(model.position.shown);
    const isSelecting = model.touched || isEmpty(model.position);
    const isDone = target.closest("button") && !hasOwnKeys(model.shell.root.activeElement);
    const isPointer = event.detail > 0;
    if (isPointer && isDone && isAtRest && isSelecting) this.#grid.focus({ preventScroll: true });
  }

  #onKey(event: KeyboardEvent): void {
    if (hasOwnKeys(event.target as Element) || event.defaultPrevented) return;
    const inGrid = this.#grid.hasFocus;
    if (!pressKey(this.#model, event, inGrid)) return;
    event.preventDefault();
    this.isWriting = !this.#model.busy;
    if (inGrid || digitFor(this.#model.geometry, event)) this.#grid.focus();
  }
}

function hasOwnKeys(element: Element | null): boolean {
  return Boolean(element?.closest(".panel, [role=menu], select"));
}

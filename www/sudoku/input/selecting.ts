// Choosing cells with a pointer: a tap, a tap with Shift or Ctrl, a double tap, or a drag.

import { cellsOf } from "../model/cells.js";
import { digitAt } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";
import type { Scene } from "../model/scene.js";
import { brush } from "./writing.js";

/** A drag enters a cell only this near its centre, in cells, so that it can go diagonally. */
const REACH = 0.46;
const TAP_PIXELS = 10;

interface Press {
  cell: number;
  adds: boolean;
  start: { x: number; y: number };
  /** It has gone too far for a tap, and has reached another cell. */
  isStroke?: boolean;
  hasMoved?: boolean;
}

export class Selecting {
  readonly #model: SudokuModel;
  readonly #table: HTMLElement;
  /** The focus and the click that follow a press belong to it. */
  #press: Press | undefined;

  constructor(
    model: SudokuModel,
    table: HTMLElement,
    cellOf: (target: EventTarget | null) => number,
  ) {
    this.#model = model;
    this.#table = table;
    table.addEventListener("pointerdown", (event) => this.#onDown(event, cellOf(event.target)));
    table.addEventListener("pointermove", (event) => this.#onMove(event));
    table.addEventListener("pointerup", () => this.#onUp());
    // A quick stroke would count as a fling, and the next tap would only stop it.
    const holdStill = (event: Event) =>
      this.#press?.isStroke && event.cancelable && event.preventDefault();
    table.addEventListener("touchmove", holdStill, { passive: false });
    table.addEventListener("pointercancel", () => this.#release());
    table.addEventListener("click", (event) => this.#onClick(event, cellOf(event.target)));
    table.addEventListener("focusin", ({ target }) => {
      const cell = cellOf(target);
      const onlyFollows = model.touched && cell === model.selected;
      if (cell >= 0 && !onlyFollows && !this.#press) model.select(cell);
    });
  }

  #onDown(event: PointerEvent, cell: number): void {
    const model = this.#model;
    if (cell < 0 || event.button !== 0 || !event.isPrimary) return;
    const adds = event.shiftKey || event.ctrlKey || event.metaKey || model.pen.gathers;
    this.#press = { cell, adds, start: { x: event.x, y: event.y } };
    // A finger may only mean to scroll.
    if (event.pointerType === "mouse" && !adds) model.select(cell);
  }

  #onMove(event: PointerEvent): void {
    const [model, press] = [this.#model, this.#press];
    // A button that came up outside the grid has ended the press.
    if (event.buttons === 0 && event.pointerType === "mouse") this.#release();
    if (!press || event.buttons === 0) return;
    const isDragging = event.pointerType === "mouse" || takesDrags(model, model.onShow);
    if (!isDragging || model.mode === "view" || model.locked) return;
    press.isStroke ||= Math.hypot(event.x - press.start.x, event.y - press.start.y) > TAP_PIXELS;
    for (const each of event.getCoalescedEvents?.().concat(event) ?? [event]) {
      const cell = this.#cellUnder(each);
      if (cell === undefined || cell === (press.hasMoved ? model.selected : press.cell)) continue;
      const keeps = press.adds && !model.onShow.dragsAnew;
      if (!press.hasMoved) model.pick([...(keeps ? gathered(model) : []), press.cell]);
      press.hasMoved = true;
      this.#table.setPointerCapture(event.pointerId);
      extend(model, model.picked, cell);
    }
  }

  #onUp(): void {
    const model = this.#model;
    if (!this.#press?.hasMoved) return;
    this.#table.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
    if (model.pen.brush !== undefined) brush(model, model.pen.brush);
    model.onShow.onPicked?.("drag");
    // A mouse's click is still to come.
    setTimeout(() => this.#press?.hasMoved && this.#release());
  }

  #onClick(event: MouseEvent, cell: number): void {
    const [model, press] = [this.#model, this.#press];
    this.#release();
    if (cell < 0 || press?.hasMoved) return;
    if (press?.adds || model.pen.gathers) toggleCell(model, cell);
    else this.#tap(cell, event.detail === 2);
  }

  #tap(cell: number, isDouble: boolean): void {
    const model = this.#model;
    model.select(cell);
    if (model.onShow.onCell) model.onShow.onCell(cell);
    else if (model.pen.brush !== undefined) brush(model, model.pen.brush);
    else if (isDouble && model.pen.showsTools) model.pick(cellsLike(model, cell), cell);
  }

  #release(): void {
    this.#press = undefined;
  }

  #cellUnder({ clientX, clientY }: PointerEvent): number | undefined {
    const { size } = this.#model.geometry;
    const { left, top, width } = this.#table.getBoundingClientRect();
    const [x, y] = [((clientX - left) / width) * size, ((clientY - top) / width) * size];
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const isInside = Math.min(x, y) >= 0 && Math.max(x, y) < size;
    return isInside && Math.hypot(x - column - 0.5, y - row - 0.5) < REACH
      ? row * size + column
      : undefined;
  }
}

/** Whether a finger on the grid selects. Otherwise it scrolls the page, as it would anywhere. */
export function takesDrags(model: SudokuModel, scene: Scene): boolean {
  return !model.zoomed && (scene.onPicked !== undefined || model.pen.showsTools);
}

/** Goes on from some cells to the next. Going back along a rule's line takes its last cell off. */
export function extend(model: SudokuModel, cells: number[], next: number): void {
  const isBack = model.onShow.onPicked && cells.at(-2) === next;
  model.pick(isBack ? cells.slice(0, -1) : [...cells, next], next);
}

/** Adds a cell to the selection, or takes it out. */
export function toggleCell(model: SudokuModel, cell: number): void {
  const cells = gathered(model);
  model.pick(cells.includes(cell) ? cells.filter((each) => each !== cell) : [...cells, cell], cell);
  model.onShow.onPicked?.("tap");
}

/** What further cells are added to. While cells are gathered, the cursor alone is none of them. */
function gathered(model: SudokuModel): number[] {
  return model.touched && !model.pen.gathers ? model.selection : model.picked;
}

/** Those with its digit, or else with its colours or its marks. */
function cellsLike({ position, geometry, value, pen }: SudokuModel, cell: number): number[] {
  const layers = [position.colours, position.puzzle.marks, position.corners];
  const layer = layers.find((notes) => notes[cell]?.length);
  const digit = pen.ink === "colour" && layer ? 0 : digitAt(value, cell);
  const isLike = (other: number) =>
    digit
      ? digitAt(value, other) === digit
      : layer?.[cell]?.every((note) => layer[other]?.includes(note));
  return cellsOf(geometry).filter(isLike);
}

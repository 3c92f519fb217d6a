// A board of up to 32 queens: the picture, under a clear grid that takes the pointer and the
// keyboard and speaks to screen readers.

import { range } from "../../api/range.js";
import { html, setAttributes } from "../../element/dom.js";
import type { Scene } from "../figure/scene.js";
import { actionOfClick, actionOfKey, moveCursor, type OnSquare } from "../input/square-actions.js";
import type { BoardShell } from "../labels.js";
import type { Square } from "../model/square.js";
import { describer } from "./describe.js";
import { heatText } from "./heat.js";
import { Picture } from "./picture.js";

/** The grid follows the picture over a few frames: 1,024 cells at once would stall the slider. */
const CELLS_A_FRAME = 64;

export class SquareGrid {
  readonly element: HTMLElement;
  readonly #shell: BoardShell;
  readonly #picture = new Picture();
  readonly #grid = html("div", { class: "cells", role: "grid" });
  readonly #squares = new WeakMap<EventTarget, Square>();
  #cells: HTMLElement[][] = [];
  #scene: Scene | undefined;
  #wording = 0;
  /** The rows whose cells don't yet match the scene. */
  #staleRows: number[] = [];
  #cursor: Square = [0, 0];
  #pointed: Square | undefined;

  constructor(shell: BoardShell, onSquare: OnSquare) {
    this.#shell = shell;
    this.element = html(
      "div",
      { class: "board", part: "board" },
      this.#picture.element,
      this.#grid,
    );
    const grid = this.#grid;
    grid.addEventListener("pointerover", ({ target }) => this.#point(target));
    grid.addEventListener("pointerleave", () => this.#point(grid.querySelector(":focus-visible")));
    grid.addEventListener("focusout", () => this.#point(null));
    grid.addEventListener("focusin", ({ target }) => {
      this.#point(target);
      this.#cellAt(this.#cursor)?.setAttribute("tabindex", "-1");
      this.#cursor = this.#pointed ?? this.#cursor;
      this.#cellAt(this.#cursor)?.setAttribute("tabindex", "0");
    });
    grid.addEventListener("click", (event) => {
      const square = event.target && this.#squares.get(event.target);
      // A finger can't hover, so its tap is what points.
      this.#point(event.target);
      if (square) onSquare(actionOfClick(event), square);
    });
    grid.addEventListener("keydown", (event) => {
      const action = actionOfKey(event);
      const next = moveCursor(event, this.#cursor, this.#scene?.n ?? 0);
      if (action) onSquare(action, this.#cursor);
      if (next) this.#cellAt(next)?.focus();
      if (action || next) event.preventDefault();
    });
  }

  /** The square under the pointer, or with the focus. */
  get pointed(): Square | undefined {
    return this.#pointed;
  }

  draw(scene: Scene, editable: boolean): void {
    const { n } = scene;
    const name = this.#shell.say("board", { n });
    const { wording } = this.#shell;
    const resized = n !== this.#scene?.n;
    const refocus = resized && this.#empty(n);
    if (scene !== this.#scene || wording !== this.#wording) this.#markStale(n);
    this.#scene = scene;
    this.#wording = wording;
    setAttributes(this.#grid, { "aria-label": name, "aria-readonly": !editable && "true" });
    this.element.classList.toggle("heated", scene.heat !== undefined);
    this.#picture.draw(scene, this.#pointed);
    // A new size is work enough for its frame, and during a drag the next one follows at once.
    const rows = resized && n * n > CELLS_A_FRAME ? 1 : Math.floor(CELLS_A_FRAME / n);
    if (this.#staleRows.length > 0) this.#catchUp(scene, rows);
    if (refocus) this.#cellAt(this.#cursor)?.focus({ preventScroll: true });
  }

  /** Says whether a cell had the focus. */
  #empty(n: number): boolean {
    const hadFocus = this.#grid.contains(this.#shell.root.activeElement);
    this.#grid.replaceChildren();
    this.element.style.setProperty("--n", `${n}`);
    this.#cells = [];
    this.#cursor = [0, 0];
    this.#pointed = undefined;
    return hadFocus;
  }

  /** The cursor's row is the one being listened to, and the missing rows must not starve. */
  #markStale(n: number): void {
    const rows = range(n);
    this.#staleRows = [...new Set([this.#cursor[0], ...rows.slice(this.#cells.length), ...rows])];
  }

  #catchUp(scene: Scene, rows: number): void {
    const describe = describer(this.#shell, scene);
    const { n, heat, pinned } = scene;
    const counts = heat?.squares.flat() ?? [];
    // Every layout uses a pinned square, which would make all the others look cold.
    if (heat) for (const [row, column] of pinned) counts[row * n + column] = 0;
    const most = Math.max(...counts);
    for (const row of this.#staleRows.splice(0, rows)) {
      const cells = this.#cells[row] ?? this.#addRow(row, n);
      cells.forEach((cell, column) => {
        const count = counts[row * n + column];
        const text = count ? heatText(count, this.#shell.language) : undefined;
        const part = text ? "square heat" : "square";
        setAttributes(cell, { part, "aria-label": describe([row, column]), "data-heat": text });
        if (count) cell.style.setProperty("--heat", `${count / most}`);
      });
    }
    if (this.#staleRows.length > 0) this.#shell.redraw();
  }

  #addRow(row: number, n: number): HTMLElement[] {
    const cells = range(n).map((column) => {
      const tabindex = row + column === 0 ? 0 : -1;
      const cell = html("div", { role: "gridcell", tabindex });
      this.#squares.set(cell, [row, column]);
      return cell;
    });
    this.#grid.append(html("div", { role: "row" }, ...cells));
    this.#cells[row] = cells;
    return cells;
  }

  #cellAt([row, column]: Square): HTMLElement | undefined {
    return this.#cells[row]?.[column];
  }

  #point(cell: EventTarget | null): void {
    this.#pointed = (cell && this.#squares.get(cell)) ?? undefined;
    this.#shell.redraw();
  }
}

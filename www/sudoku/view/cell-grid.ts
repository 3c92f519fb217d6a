// The figure on screen. Its cells are elements, for the keyboard and for screen readers, and only
// those that have changed are touched.

import { capitalised } from "../../api/messages/wording.js";
import { range } from "../../api/range.js";
import { html, setAttributes, setText, svg } from "../../element/dom.js";
import { shape, toElement } from "../../element/shapes.js";
import type { Figure, FigureCell, FigureMark } from "../figure/figure.js";
import { figureOf } from "../figure/figure.js";
import { type Lines, pathOf } from "../figure/lines.js";
import type { SudokuModel } from "../model/model.js";
import { cellName } from "../words.js";
import { ChainArrows } from "./chain-arrows.js";

export class CellGrid {
  readonly element = html("div", { class: "paper", part: "grid" });
  readonly #table = html("div", { class: "grid", role: "grid", "data-name": "grid" });
  readonly #walls = svg("svg", { class: "walls", "aria-hidden": "true" });
  readonly #arrows = new ChainArrows();
  readonly #model: SudokuModel;
  #cells: HTMLElement[] = [];
  /** The lines that the cells were built for. Another geometry has others. */
  #lines: Lines | undefined;
  #drawn: string[] = [];
  #wording = "";

  constructor(model: SudokuModel) {
    this.#model = model;
    this.#build(figureOf(model.geometry, model.position));
    this.element.append(this.#table, this.#walls, this.#arrows.element);
    for (const type of ["focusin", "click"]) {
      this.#table.addEventListener(type, ({ target }) => {
        const cell = this.#cells.findIndex((each) => each.contains(target as Node));
        const onlyFollows = type === "focusin" && model.touched && cell === model.selected;
        if (cell < 0 || onlyFollows) return;
        model.select(cell);
        if (type === "click") model.scene?.onCell?.(cell);
      });
    }
  }

  get hasFocus(): boolean {
    return this.#table.contains(this.#model.shell.root.activeElement);
  }

  focus(options?: FocusOptions): void {
    this.#cells[this.#model.selected]?.focus(options);
  }

  draw(figure: Figure): void {
    const model = this.#model;
    const hadFocus = this.hasFocus;
    if (figure.lines !== this.#lines) this.#build(figure);
    const wording = `${model.shell.wording} ${model.mode}`;
    if (wording !== this.#wording) this.#drawn = [];
    this.#wording = wording;

    this.#cells.forEach((element, cell) => {
      const look = figure.cells[cell] as FigureCell;
      const key = keyOf(look);
      if (key !== this.#drawn[cell]) this.#paint(element, cell, look, figure.markSide);
      this.#drawn[cell] = key;
      const tabIndex = cell === model.selected ? 0 : -1;
      if (element.tabIndex !== tabIndex) element.tabIndex = tabIndex;
    });
    setAttributes(this.#table, { "aria-readonly": model.mode === "view" && "true" });
    this.#arrows.draw(figure);
    // Undo and other buttons move the selection, and the focus must not stay behind.
    if (hadFocus && model.shell.root.activeElement !== this.#cells[model.selected]) {
      this.focus({ preventScroll: true });
    }
  }

  #build({ size, markSide, cells, lines }: Figure): void {
    this.#lines = lines;
    this.#drawn = [];
    this.#cells = cells.map(() => html("div", { role: "gridcell", tabindex: -1 }));
    const rows = range(size).map((row) => {
      const members = this.#cells.slice(row * size, (row + 1) * size);
      const element = html("div", { role: "row" }, ...members);
      element.style.setProperty("--row", `${row}`);
      return element;
    });
    this.#table.replaceChildren(...rows);
    this.#table.style.setProperty("--size", `${size}`);
    this.#table.style.setProperty("--mark-side", `${markSide}`);
    setAttributes(this.#walls, { viewBox: `0 0 ${size} ${size}` });
    this.#walls.replaceChildren(toElement(shape("path", { d: pathOf(lines.walls) })));
  }

  #paint(element: HTMLElement, cell: number, look: FigureCell, markSide: number): void {
    const { kind, symbol, marks, flags, highlight, note } = look;
    const model = this.#model;
    const digits = marks.map((mark) => mark.symbol).join(" ");
    const description = [
      cellName(model, cell),
      model.say(kind, { digit: symbol, digits }),
      ...flags.map((flag) => model.say(flag)),
    ];
    const names = ["cell", kind, ...flags, highlight ?? ""].join(" ").trim();
    setAttributes(element, {
      class: names,
      part: names,
      "aria-label": capitalised(description.join(", ")),
      "aria-selected": highlight === "selected" && "true",
      "aria-readonly": kind === "clue" && model.mode === "play" && "true",
      "data-note": note,
    });
    if (kind === "marks") paintMarks(element, marks, markSide);
    else if (element.firstElementChild) element.textContent = symbol;
    else setText(element, symbol);
  }
}

/** Everything that decides how a cell looks and sounds. */
function keyOf({ kind, symbol, marks, flags, highlight, note }: FigureCell): string {
  const roles = marks.map((mark) => mark.symbol + mark.role);
  return [kind, symbol, roles, flags, highlight, note].join(" ");
}

/** Marks that stay keep their elements, so that lighting up a digit lays out little. */
function paintMarks(cell: HTMLElement, marks: FigureMark[], side: number): void {
  if (!cell.firstElementChild || cell.textContent !== marks.map(({ symbol }) => symbol).join("")) {
    cell.replaceChildren(...marks.map((mark) => pencilMark(mark, side)));
  }
  marks.forEach(({ role }, at) => {
    setAttributes(cell.children[at] as Element, { class: role });
  });
}

/** Its square is set here, as custom properties would be worked out again at every highlight. */
function pencilMark({ symbol, offset }: FigureMark, side: number): HTMLElement {
  const mark = html("span", {}, symbol);
  mark.style.left = `${100 * (offset.x - side / 2)}%`;
  mark.style.top = `${100 * (offset.y - side / 2)}%`;
  mark.style.width = `${100 * side}%`;
  return mark;
}

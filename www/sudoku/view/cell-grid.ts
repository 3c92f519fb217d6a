// The figure on screen. Its cells are elements, for the keyboard and for screen readers, and only
// those that have changed are touched.

import { capitalised, word } from "../../api/messages/wording.js";
import { range } from "../../api/range.js";
import { html, setAttributes, setText, svg } from "../../element/dom.js";
import { shape, toElement } from "../../element/shapes.js";
import type { Figure, FigureCell, FigureMark } from "../figure/figure.js";
import { figureOf } from "../figure/figure.js";
import { type Lines, pathOf } from "../figure/lines.js";
import { OWN_MARK_SIZE } from "../figure/marks.js";
import { Selecting } from "../input/selecting.js";
import type { SudokuModel } from "../model/model.js";
import { cellName } from "../words.js";
import { ChainArrows } from "./chain-arrows.js";
import { Layers } from "./layers.js";

export class CellGrid {
  readonly paper = html("div", { class: "paper", part: "grid" });
  readonly #layers = new Layers();
  /** The paper, with whatever lies outside its frame. */
  readonly element = html("div", { class: "plot" }, this.paper, this.#layers.over);
  readonly #table = html("div", { class: "grid", role: "grid", "data-name": "grid" });
  readonly #walls = svg("svg", { class: "walls", "aria-hidden": "true" });
  readonly #arrows = new ChainArrows();
  readonly #model: SudokuModel;
  #cells: HTMLElement[] = [];
  /** The lines that were drawn. Another geometry has others. */
  #lines: Lines | undefined;
  #drawn: string[] = [];
  #wording = "";
  #drawing: Figure["drawing"];

  constructor(model: SudokuModel) {
    this.#model = model;
    const first = figureOf(model.geometry, model.position);
    this.#build(first);
    this.#drawWalls(first);
    this.paper.append(this.#layers.under, this.#table, this.#walls, this.#arrows.element);
    new Selecting(model, this.#table, (target) =>
      this.#cells.findIndex((each) => each.contains(target as Node)),
    );
  }

  get cursor(): HTMLElement | undefined {
    return this.#cells[this.#model.selected];
  }

  get isDrawn(): boolean {
    return this.#drawn.length > 0;
  }

  get hasFocus(): boolean {
    return this.#table.contains(this.#model.shell.root.activeElement);
  }

  focus(options?: FocusOptions): void {
    this.cursor?.focus(options);
  }

  draw(figure: Figure): void {
    const model = this.#model;
    const hadFocus = this.hasFocus;
    if (figure.cells.length !== this.#cells.length) this.#build(figure);
    if (figure.lines !== this.#lines) this.#drawWalls(figure);
    const wording = `${model.shell.wording} ${model.mode}`;
    if (wording !== this.#wording || figure.drawing !== this.#drawing) this.#drawn = [];
    [this.#wording, this.#drawing] = [wording, figure.drawing];

    this.#cells.forEach((element, cell) => {
      const look = figure.cells[cell] as FigureCell;
      const key = signatureOf(look);
      if (key !== this.#drawn[cell]) this.#paint(element, cell, look, figure.markSide);
      this.#drawn[cell] = key;
      const tabIndex = cell === model.selected ? 0 : -1;
      if (element.tabIndex !== tabIndex) element.tabIndex = tabIndex;
    });
    setAttributes(this.#table, {
      "aria-readonly": model.isReadOnly && "true",
      "aria-multiselectable": !model.isReadOnly && "true",
    });
    this.paper.classList.toggle(
      "layered",
      Boolean(figure.drawing) || figure.cells.some(({ colours }) => colours.length > 0),
    );
    this.paper.classList.toggle("several", model.picked.length > 1);
    this.#layers.draw(figure);
    this.#arrows.draw(figure);
    // Undo and other buttons move the selection, and the focus must not stay behind.
    if (hadFocus && model.shell.root.activeElement !== this.#cells[model.selected]) {
      this.focus({ preventScroll: true });
    }
  }

  #build({ size, markSide, cells }: Figure): void {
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
  }

  #drawWalls({ size, lines }: Figure): void {
    this.#lines = lines;
    setAttributes(this.#walls, { viewBox: `0 0 ${size} ${size}` });
    this.#walls.replaceChildren(toElement(shape("path", { d: pathOf(lines.walls) })));
  }

  #paint(element: HTMLElement, cell: number, look: FigureCell, markSide: number): void {
    const { kind, symbol, marks, corners, colours, flags, highlight, note } = look;
    const model = this.#model;
    const listed = (some: FigureMark[]) => some.map((mark) => mark.symbol).join(" ");
    const rules = this.#drawing ? (model.rulebook?.rulesAt?.(cell) ?? []) : [];
    const description = [
      cellName(model, cell),
      ...(marks.length > 0 || kind !== "marks"
        ? [model.say(kind, { digit: symbol, digits: listed(marks) })]
        : []),
      ...(corners.length > 0 ? [model.say("cornerMarks", { digits: listed(corners) })] : []),
      ...colours.map((number) => model.say("colour", { number })),
      ...rules.map((name) => word(name, model.shell.language)),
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
    if (kind === "marks") paintMarks(element, look, markSide);
    else if (element.firstElementChild) element.textContent = symbol;
    else setText(element, symbol);
  }
}

/** Everything that decides how a cell looks and sounds. */
function signatureOf({
  kind,
  symbol,
  marks,
  corners,
  colours,
  flags,
  highlight,
  note,
}: FigureCell): string {
  const roles = [marks, corners].map((some) =>
    some.map((mark) => mark.symbol + mark.role + mark.side),
  );
  return [kind, symbol, ...roles, colours, flags, highlight, note].join(" ");
}

/** Marks that stay keep their elements, so that lighting up a digit lays out little. */
function paintMarks(cell: HTMLElement, { marks, corners }: FigureCell, side: number): void {
  const all = [...marks, ...corners];
  const layout = all.map(({ symbol, offset }) => symbol + offset.x).join();
  if (!cell.firstElementChild || layouts.get(cell) !== layout) {
    cell.replaceChildren(...all.map((mark) => pencilMark(mark, side)));
  }
  layouts.set(cell, layout);
  all.forEach(({ role }, at) => {
    setAttributes(cell.children[at] as Element, {
      class: at < marks.length ? role : `${role} corner`,
    });
  });
}

const layouts = new WeakMap<HTMLElement, string>();

/** Its square is set here, as custom properties would be worked out again at every highlight. */
function pencilMark({ symbol, offset, side: own }: FigureMark, usual: number): HTMLElement {
  const side = own ?? usual;
  const mark = html("span", {}, symbol);
  mark.style.left = `${100 * (offset.x - side / 2)}%`;
  mark.style.top = `${100 * (offset.y - side / 2)}%`;
  mark.style.width = `${100 * side}%`;
  if (own) mark.style.fontSize = `calc(${OWN_MARK_SIZE * own} * var(--cell))`;
  if (own) mark.style.lineHeight = `calc(${own} * var(--inner))`;
  return mark;
}

// The 81 cells. It draws a scene, and touches only the cells that have changed.

import { html, setAttributes, setText } from "../../element/dom.js";
import type { SudokuModel } from "../model/model.js";
import { CELLS, DIGITS, digitAt } from "../model/position.js";
import type { Flag, Scene } from "../model/scene.js";
import { capitalised, cellName } from "../words.js";
import { ChainArrows } from "./chain-arrows.js";

/** Everything that decides how one cell looks and sounds. */
interface Look {
  kind: "clue" | "answer" | "entry" | "marks" | "empty";
  digit: number;
  /** The class of each digit's pencil mark, or nothing where there is none. */
  marks: string[];
  flags: Flag[];
  highlight: "selected" | "twin" | "peer" | undefined;
  note: string | undefined;
}

/** Which cells to light up for a player. */
export interface Highlights {
  selected?: number;
  peers?: number[];
  digit?: number;
}

export class CellGrid {
  readonly element = html("div", { class: "paper", part: "grid" });
  readonly #table = html("div", { class: "grid", role: "grid", "data-name": "grid" });
  readonly #cells = CELLS.map(() => html("div", { role: "gridcell", tabindex: -1 }));
  readonly #links = new ChainArrows();
  readonly #model: SudokuModel;
  #drawn: string[] = [];
  #wording = "";

  constructor(model: SudokuModel) {
    this.#model = model;
    for (let start = 0; start < 81; start += 9) {
      const row = html("div", { role: "row" }, ...this.#cells.slice(start, start + 9));
      row.style.setProperty("--row", `${start / 9}`);
      this.#table.append(row);
    }
    this.element.append(this.#table, this.#links.element);
    for (const type of ["focusin", "click"]) {
      this.#table.addEventListener(type, ({ target }) => {
        const cell = this.#cells.findIndex((each) => each.contains(target as Node));
        if (cell >= 0) model.select(cell);
      });
    }
  }

  get hasFocus(): boolean {
    return this.#table.contains(this.#model.shell.root.activeElement);
  }

  focus(options?: FocusOptions): void {
    this.#cells[this.#model.selected]?.focus(options);
  }

  draw(scene: Scene, highlights: Highlights): void {
    const model = this.#model;
    const wording = `${model.shell.wording} ${model.mode}`;
    if (wording !== this.#wording) this.#drawn = [];
    this.#wording = wording;

    const flags = CELLS.map((): Flag[] => []);
    for (const [flag, cells] of Object.entries(scene.flags ?? {})) {
      for (const cell of new Set(cells || [])) flags[cell]?.push(flag as Flag);
    }
    const roles = rolesIn(scene.step);
    this.#cells.forEach((element, cell) => {
      const look = this.#look(cell, scene, highlights, flags[cell] ?? [], roles);
      const key = JSON.stringify(look);
      if (key !== this.#drawn[cell]) this.#paint(element, cell, look);
      this.#drawn[cell] = key;
      const tabIndex = cell === model.selected ? 0 : -1;
      if (element.tabIndex !== tabIndex) element.tabIndex = tabIndex;
    });
    setAttributes(this.#table, { "aria-readonly": model.mode === "view" && "true" });
    this.#links.draw(scene.step?.links);
    // Undo and other buttons move the selection, and the focus must not stay behind.
    if (this.hasFocus && model.shell.root.activeElement !== this.#cells[model.selected]) {
      this.focus({ preventScroll: true });
    }
  }

  #look(
    cell: number,
    scene: Scene,
    highlights: Highlights,
    flags: Flag[],
    roles: Map<number, string>,
  ): Look {
    const { puzzle, shown } = scene.position ?? this.#model.position;
    const clue = digitAt(puzzle.clues, cell);
    const entry = digitAt(puzzle.entries, cell);
    const digit = clue || digitAt(shown, cell) || entry;

    const role = (mark: number) => {
      const pencilled = mark === highlights.digit ? "twin" : "plain";
      return roles.get(10 * cell + mark) ?? (puzzle.marks[cell]?.includes(mark) ? pencilled : "");
    };
    const marks = digit ? [] : DIGITS.map(role);

    let kind: Look["kind"] = marks.some(Boolean) ? "marks" : "empty";
    if (digit) kind = clue ? "clue" : digit === entry ? "entry" : "answer";

    let highlight: Look["highlight"];
    if (cell === highlights.selected) highlight = "selected";
    else if (digit && digit === highlights.digit) highlight = "twin";
    else if (highlights.peers?.includes(cell)) highlight = "peer";

    return { kind, digit, marks, flags, highlight, note: scene.notes?.get(cell) };
  }

  #paint(element: HTMLElement, cell: number, look: Look): void {
    const { kind, digit, marks, flags, highlight, note } = look;
    const model = this.#model;
    const digits = DIGITS.filter((mark) => marks[mark - 1]).join(" ");
    const description = [
      cellName(model, cell),
      model.say(kind, { digit: `${digit}`, digits }),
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
    if (kind === "marks") paintMarks(element, marks);
    else if (element.firstElementChild) element.textContent = `${digit || ""}`;
    else setText(element, `${digit || ""}`);
  }
}

/** The part that each mark plays in a step, by ten times its cell plus its digit. */
function rolesIn(step: Scene["step"]): Map<number, string> {
  const roles = new Map<number, string>();
  const lists = { pattern: step?.pattern, struck: step?.eliminations, placed: step?.placements };
  for (const [role, marks = []] of Object.entries(lists)) {
    for (const { cell, digit } of marks) roles.set(10 * cell + digit, role);
  }
  return roles;
}

/** Marks that stay keep their elements, so that lighting up a digit lays out little. */
function paintMarks(cell: HTMLElement, roles: Look["marks"]): void {
  const digits = DIGITS.filter((digit) => roles[digit - 1]);
  if (!cell.firstElementChild || cell.textContent !== digits.join("")) {
    cell.replaceChildren(...digits.map(pencilMark));
  }
  digits.forEach((digit, at) => {
    setAttributes(cell.children[at] as Element, { class: roles[digit - 1] });
  });
}

/** A digit in its own ninth of the cell. */
function pencilMark(digit: number): HTMLElement {
  const mark = html("span", {}, `${digit}`);
  mark.style.left = `${(((digit - 1) % 3) * 100) / 3}%`;
  mark.style.top = `${(Math.floor((digit - 1) / 3) * 100) / 3}%`;
  return mark;
}

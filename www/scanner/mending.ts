// Going through the doubtful cells, or any others, each beside its own piece of the photo.

import { joined } from "../api/messages/wording.js";
import { html, setAttributes, setText } from "../element/dom.js";
import { icons } from "../element/icons.js";
import { button } from "../element/widgets.js";
import type { Label } from "../sudoku/labels.js";
import { digitsOf } from "../sudoku/model/cells.js";
import { digitAt, symbolOf } from "../sudoku/model/grid-text.js";
import type { SudokuModel } from "../sudoku/model/model.js";
import type { Scene } from "../sudoku/model/scene.js";
import { aDigit, cellName, sentence } from "../sudoku/words.js";
import type { DigitKind, ScannedBoard } from "./scanned-board.js";

export class Mending {
  readonly #model: SudokuModel;
  readonly #board: ScannedBoard;
  readonly #crop = html("canvas", { class: "crop", role: "img", "data-name": "scanCrop" });
  readonly #confirm = html("button", {
    type: "button",
    class: "button primary grow",
    part: "button primary",
  });
  readonly #kinds = {
    clue: button<Label>({ label: "scanClue", onClick: () => this.#choose("clue") }),
    entry: button<Label>({ label: "scanEntry", onClick: () => this.#choose("entry") }),
  };
  readonly #controls: HTMLElement;
  /** The cell whose crop is on show, and what a digit written there would be. */
  #cell: number | undefined;
  #kind: DigitKind = "clue";

  constructor(model: SudokuModel, board: ScannedBoard) {
    this.#model = model;
    this.#board = board;
    this.#confirm.addEventListener("click", () => this.#accept());
    const close = button<Label>({ label: "close", icon: icons.close, onClick: () => model.end() });
    const kinds = html("div", { class: "kinds" }, this.#kinds.clue, this.#kinds.entry);
    const head = html("div", { class: "row" }, this.#crop, this.#confirm, close);
    this.#controls = html("div", { class: "mending" }, head, this.#pad(), kinds);
  }

  /** It starts on the first doubtful cell, or else on `cell`. */
  open(cell = this.#model.selected): void {
    this.#model.select(this.#board.doubts[0] ?? cell);
    this.#show();
  }

  /** Every change of the position ends the activity, so it begins again after each. */
  #show(): void {
    this.#model.begin(() => () => this.#scene());
  }

  #pad(): HTMLElement {
    const keys = [...digitsOf(this.#model.geometry), 0].map((digit) => {
      const label = !digit && "scanEmpty";
      // A keyboard has digits of its own, so these are not tab stops.
      const attributes = { type: "button", class: "digit", part: "digit", tabindex: -1 };
      const key = html("button", { ...attributes, "data-label": label }, symbolOf(digit));
      key.addEventListener("click", () => this.#write(digit));
      return key;
    });
    const pad = html("div", { class: "keys", role: "group", "data-name": "pad" }, ...keys);
    pad.style.setProperty("--half-the-keys", `${Math.ceil(keys.length / 2)}`);
    return pad;
  }

  #accept(): void {
    if (this.#board.doubts.length === 0) this.#model.end();
    else this.#settle((cell) => this.#board.confirm(cell));
  }

  #write(digit: number): void {
    this.#settle((cell) => this.#board.write(cell, digit, this.#kind, { settled: true }));
  }

  /** Goes on to the next doubtful cell. After the last, the verdict takes over. */
  #settle(mend: (cell: number) => void): void {
    const model = this.#model;
    const cell = this.#followSelection();
    const hadDoubts = this.#board.doubts.length > 0;
    mend(cell);
    const { doubts } = this.#board;
    if (hadDoubts && doubts.length === 0) return;
    model.select(doubts.find((each) => each > cell) ?? doubts[0] ?? cell);
    this.#show();
  }

  #choose(kind: DigitKind): void {
    const cell = this.#followSelection();
    const digit = digitAt(this.#model.value, cell);
    this.#kind = kind;
    if (digit) this.#board.write(cell, digit, kind, { settled: false });
    this.#show();
  }

  #followSelection(): number {
    const { selected, position } = this.#model;
    if (selected !== this.#cell) {
      this.#board.photo.drawCrop(this.#crop, selected);
      this.#kind = digitAt(position.puzzle.entries, selected) ? "entry" : "clue";
      this.#cell = selected;
    }
    return selected;
  }

  #scene(): Scene {
    const model = this.#model;
    const { doubts, photo } = this.#board;
    const cell = this.#followSelection();
    const digit = digitAt(model.value, cell);
    const answer = digit
      ? model.say("scanConfirm", { digit: aDigit(model, digit) })
      : model.say("scanConfirmEmpty");
    setText(this.#confirm, doubts.length > 0 ? answer : model.say("scanDone"));
    for (const [kind, element] of Object.entries(this.#kinds)) {
      setAttributes(element, { "aria-pressed": `${kind === this.#kind}` });
    }
    const isDoubtful = doubts.includes(cell);
    const others = doubts.length - (isDoubtful ? 1 : 0);
    return {
      text: joined(
        sentence(model, isDoubtful ? "scanDoubt" : "scanMendHelp", { cell: cellName(model, cell) }),
        others > 0 && model.say("scanMoreDoubts", { count: others }),
      ),
      tracing: photo.behind,
      details: photo.beside,
      // With flags, a game lights up no more than the selected cell.
      flags: {},
      notes: new Map(doubts.map((each) => [each, "?"])),
      controls: this.#controls,
      locked: true,
      onDigit: (typed) => this.#write(typed),
      onSpace: () => this.#accept(),
    };
  }
}

// The digits on screen. No field takes the focus, so a phone's own keyboard stays down.

import { html } from "../../element/dom.js";
import { icon } from "../../element/icons.js";
import type { SudokuModel } from "../model/model.js";
import { DIGITS } from "../model/position.js";
import { enter } from "./writing.js";

const ERASER = "M20 20H8.5L4 15.5 14.5 5l6 6-9 9M9 10.5l6 6";

export class Pad {
  readonly element: HTMLElement;
  readonly #keys: HTMLElement[];
  readonly #model: SudokuModel;

  constructor(model: SudokuModel) {
    this.#model = model;
    const key = (digit: number) => {
      // A keyboard has digits of its own, so these are not tab stops.
      const attributes = { type: "button", class: "digit", part: "digit", tabindex: -1 };
      const element = digit
        ? html("button", attributes, `${digit}`)
        : html("button", { ...attributes, "data-name": "erase" }, icon(ERASER));
      element.addEventListener("click", () => enter(model, digit));
      return element;
    };
    this.#keys = DIGITS.map(key);
    const attributes = { class: "pad", part: "pad", role: "group", "data-name": "pad" };
    this.element = html("div", { ...attributes, "data-control": "pad" }, ...this.#keys, key(0));
  }

  draw(): void {
    const { mode, pencil, value } = this.#model;
    const playing = mode === "play";
    this.element.classList.toggle("pencil", playing && pencil);
    this.#keys.forEach((key, at) => {
      const placed = value.split(`${at + 1}`).length - 1;
      key.classList.toggle("spent", playing && placed >= 9);
    });
  }
}

// The digits on screen. No field takes the focus, so a phone's own keyboard stays down.

import { html } from "../../element/dom.js";
import { icon } from "../../element/icons.js";
import { digitsOf } from "../model/cells.js";
import { symbolOf } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";
import { enter } from "./writing.js";

const ERASER = "M20 20H8.5L4 15.5 14.5 5l6 6-9 9M9 10.5l6 6";

export class Pad {
  readonly element = html("div", {
    class: "pad",
    part: "pad",
    role: "group",
    "data-name": "pad",
    "data-control": "pad",
  });
  readonly #model: SudokuModel;
  #digitKeys: HTMLElement[] = [];

  constructor(model: SudokuModel) {
    this.#model = model;
    this.#build();
  }

  draw(): void {
    const { geometry, mode, pencil, value } = this.#model;
    if (this.#digitKeys.length !== geometry.size) this.#build();
    const playing = mode === "play";
    this.element.classList.toggle("pencil", playing && pencil);
    this.#digitKeys.forEach((key, at) => {
      const placed = value.split(symbolOf(at + 1)).length - 1;
      key.classList.toggle("spent", playing && placed >= geometry.size);
    });
  }

  #build(): void {
    this.#digitKeys = digitsOf(this.#model.geometry).map((digit) => this.#key(digit));
    const keys = [...this.#digitKeys, this.#key(0)];
    this.element.replaceChildren(...keys);
    this.element.style.setProperty("--keys", `${keys.length}`);
    this.element.style.setProperty("--half-the-keys", `${Math.ceil(keys.length / 2)}`);
  }

  /** The key for 0 erases. */
  #key(digit: number): HTMLElement {
    // A keyboard has digits of its own, so these are not tab stops.
    const attributes = { type: "button", class: "digit", part: "digit", tabindex: -1 };
    const key = digit
      ? html("button", attributes, symbolOf(digit))
      : html("button", { ...attributes, "data-name": "erase" }, icon(ERASER));
    key.addEventListener("click", () => enter(this.#model, digit));
    return key;
  }
}

// The digits on screen. No field takes the focus, so a phone's own keyboard stays down.

import { html } from "../../element/dom.js";
import { icon } from "../../element/icons.js";
import { digitsOf } from "../model/cells.js";
import { symbolOf } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";
import { enter, erase } from "./writing.js";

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
  readonly #erase = padKey(() => erase(this.#model), icon(ERASER));
  readonly #gap = padKey(() => enter(this.#model, 0));
  #digitKeys: HTMLElement[] = [];

  constructor(model: SudokuModel) {
    this.#model = model;
    this.#erase.dataset.name = "erase";
    this.#gap.dataset.label = "gap";
    this.#gap.classList.add("gap");
    this.#build();
  }

  draw(): void {
    const { geometry, mode, settings, value } = this.#model;
    if (this.#digitKeys.length !== geometry.size) this.#build();
    const playing = mode === "play";
    this.#gap.hidden = playing;
    this.element.classList.toggle("entering", !playing);
    this.element.classList.toggle("pencil", playing && settings.pencil);
    this.#digitKeys.forEach((key, at) => {
      const placed = value.split(symbolOf(at + 1)).length - 1;
      key.classList.toggle("spent", playing && placed >= geometry.size);
    });
  }

  #build(): void {
    const model = this.#model;
    const { size } = model.geometry;
    this.#digitKeys = digitsOf(model.geometry).map((digit) =>
      padKey(() => enter(model, digit), symbolOf(digit)),
    );
    this.element.replaceChildren(...this.#digitKeys, this.#erase, this.#gap);
    const counts = {
      "half-the-keys": Math.ceil((size + 1) / 2),
      block: Math.ceil(Math.sqrt(size)),
    };
    for (const [name, count] of Object.entries(counts)) {
      this.element.style.setProperty(`--${name}`, `${count}`);
    }
  }
}

function padKey(onClick: () => void, face?: string | Element): HTMLElement {
  // A keyboard has digits of its own, so these are not tab stops.
  const key = html("button", { type: "button", class: "digit", part: "digit", tabindex: -1 }, face);
  key.addEventListener("click", onClick);
  return key;
}

// The digits on screen. No field takes the focus, so a phone's own keyboard stays down.

import type { Geometry } from "../../api/sudoku/geometry.js";
import { html, setAttributes } from "../../element/dom.js";
import { icon } from "../../element/icons.js";
import { toElement } from "../../element/shapes.js";
import { swatchOf } from "../figure/colours.js";
import { digitsOf } from "../model/cells.js";
import { symbolOf } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";
import { COLOUR_COUNT } from "../model/notes.js";
import type { Scene } from "../model/scene.js";
import { enter, erase } from "./writing.js";

const ERASER = "M20 20H8.5L4 15.5 14.5 5l6 6-9 9M9 10.5l6 6";
const MAGNIFIER = "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 20 20M8 10.5h5M10.5 8v5";

/** Two rows of more digits than this would be too narrow for a finger. */
const MOST_IN_TWO_ROWS = 11;
const MOST_ACROSS = 7;

export function hasThirdRow({ size }: Geometry): boolean {
  return size > MOST_IN_TWO_ROWS;
}

export class Pad {
  readonly element = html("div", {
    class: "pad",
    part: "pad",
    role: "group",
    "data-name": "pad",
    "data-control": "pad",
  });
  readonly #model: SudokuModel;
  readonly #erase = padKey(() => this.#press(undefined), icon(ERASER));
  readonly #gap = padKey(() => enter(this.#model, 0));
  readonly #zoom = padKey(() => this.#toggleZoom(), icon(MAGNIFIER));
  #keys = new Map<number, HTMLElement>();
  #built = "";

  constructor(model: SudokuModel) {
    this.#model = model;
    this.#erase.dataset.name = "erase";
    this.#zoom.dataset.name = "zoom";
    this.#gap.dataset.label = "gap";
    this.#gap.classList.add("gap");
    this.#build(digitsOf(model.geometry), false);
  }

  draw(scene: Scene): void {
    const model = this.#model;
    const { geometry, mode, value } = model;
    const { ink, brush } = model.pen;
    const digits = scene.keypad ?? digitsOf(geometry);
    const isColouring = ink === "colour";
    if (this.#built !== `${digits} ${isColouring}`) this.#build(digits, isColouring);
    const skips = mode !== "play" && !scene.keypad;
    this.#gap.hidden = !skips;
    this.#zoom.hidden = !hasThirdRow(geometry);
    this.element.classList.toggle("entering", skips && this.#zoom.hidden);
    this.element.classList.toggle("short", model.pen.showsTools || scene.bar !== undefined);
    this.element.classList.toggle("many", digits.length > MOST_IN_TWO_ROWS);
    this.element.classList.toggle("pencil", ink === "centre" || ink === "corner");
    this.element.classList.toggle("corner", ink === "corner");
    const pressed = (digit: number) => model.pen.choosesDigitFirst && `${digit === brush}`;
    for (const [digit, key] of this.#keys) {
      const placed = value.split(symbolOf(digit)).length - 1;
      key.classList.toggle("spent", mode === "play" && !isColouring && placed >= geometry.size);
      const name = isColouring && digit <= COLOUR_COUNT && model.say("colour", { number: digit });
      setAttributes(key, { "aria-pressed": pressed(digit), "aria-label": name });
    }
    setAttributes(this.#erase, { "aria-pressed": pressed(0) });
    setAttributes(this.#zoom, { "aria-pressed": `${model.zoomed}` });
  }

  #build(digits: number[], isColouring: boolean): void {
    this.#built = `${digits} ${isColouring}`;
    const faceOf = (digit: number) => {
      if (!isColouring) return symbolOf(digit) || "0";
      return digit <= COLOUR_COUNT ? toElement(swatchOf(digit)) : "";
    };
    this.#keys = new Map(
      digits.map((digit) => [digit, padKey(() => this.#press(digit), faceOf(digit))]),
    );
    for (const key of this.#keys.values()) key.classList.toggle("unused", !key.firstChild);
    this.element.replaceChildren(...this.#keys.values(), this.#erase, this.#gap, this.#zoom);
    const block = Math.max(3, Math.round(Math.sqrt(digits.length)));
    this.element.classList.toggle("ragged", digits.length % block > 0);
    const many = digits.length > MOST_IN_TWO_ROWS;
    const counts = {
      across: many
        ? Math.min(MOST_ACROSS, Math.ceil((digits.length + 3) / 3))
        : Math.ceil((digits.length + 1) / 2),
      block: block,
    };
    for (const [name, count] of Object.entries(counts)) {
      this.element.style.setProperty(`--${name}`, `${count}`);
    }
  }

  /** A digit's key, or else Erase. */
  #press(digit: number | undefined): void {
    const model = this.#model;
    const { keypad, onDigit, onErase } = model.onShow;
    if (keypad) digit === undefined ? onErase?.() : onDigit?.(digit);
    else if (model.pen.choosesDigitFirst) {
      model.pen.chosenDigit = model.pen.chosenDigit === (digit ?? 0) ? undefined : (digit ?? 0);
      model.shell.redraw();
    } else if (digit === undefined) erase(model);
    else enter(model, digit);
  }

  #toggleZoom(): void {
    this.#model.zoomed = !this.#model.zoomed;
    this.#model.shell.redraw();
  }
}

function padKey(onClick: () => void, face?: string | Element): HTMLElement {
  // A keyboard has digits of its own, so these are not tab stops.
  const key = html("button", { type: "button", class: "digit", part: "digit", tabindex: -1 }, face);
  key.addEventListener("click", onClick);
  return key;
}

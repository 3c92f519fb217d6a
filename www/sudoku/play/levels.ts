import { levels } from "../../api/generated/constants.js";
import type { Level } from "../../api/sudoku/types.js";
import { html } from "../../element/dom.js";

export const LEVELS = levels as Level[];

/** One diamond for each level, filled up to this one. */
export function diamonds(level: Level): HTMLElement {
  const reached = LEVELS.indexOf(level);
  const shapes = LEVELS.map((_, at) => html("i", { class: at <= reached && "reached" }));
  return html("span", { class: "diamonds" }, ...shapes);
}

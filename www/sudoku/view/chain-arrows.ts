// The layer over the grid that shows a figure's arrows.

import { setAttributes, svg } from "../../element/dom.js";
import { type Shape, shape, toElement } from "../../element/shapes.js";
import type { Arrow } from "../figure/arrows.js";
import type { Figure } from "../figure/figure.js";
import type { Point } from "../figure/layout.js";

/** In sides of a pencil mark's square. */
const BOLD_WIDTH = 0.1;
const FINE_WIDTH = 0.05;
const WEAK_DASHES = [0.12, 0.26];
const MOST_BOLD_ARROWS = 16;
const FAINT_OPACITY = 0.3;

export class ChainArrows {
  readonly element = svg("svg", { class: "links", "aria-hidden": "true" });
  #drawn = "[]";

  draw({ size, markSide, arrows }: Figure): void {
    const key = JSON.stringify(arrows);
    if (key === this.#drawn) return;
    this.#drawn = key;
    const width = arrows.length > MOST_BOLD_ARROWS ? FINE_WIDTH : BOLD_WIDTH;
    setAttributes(this.element, {
      viewBox: `0 0 ${size} ${size}`,
      "stroke-width": width * markSide,
    });
    const dashes = WEAK_DASHES.map((length) => length * markSide).join(" ");
    this.element.replaceChildren(...arrows.flatMap((arrow) => paths(arrow, dashes)).map(toElement));
  }
}

function paths({ strong, faint, tail, control, tip, barbs }: Arrow, dashes: string): Shape[] {
  const places = (...points: Point[]) => points.map(({ x, y }) => `${x} ${y}`).join(" ");
  const line = strong ? { class: "strong" } : { class: "weak", "stroke-dasharray": dashes };
  const opacity = faint && FAINT_OPACITY;
  return [
    shape("path", { ...line, opacity, d: `M${places(tail)}Q${places(control, tip)}` }),
    shape("path", { class: "head", opacity, d: `M${places(tip, ...barbs)}z` }),
  ];
}

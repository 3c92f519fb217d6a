// The numbers of the rows and columns, for as long as the status line speaks of them.

import { range } from "../../api/range.js";
import { html } from "../../element/dom.js";
import type { Figure } from "../figure/figure.js";

export class Coordinates {
  readonly element: HTMLElement;
  // A cell tells a screen reader its own place.
  readonly #edges = ["columns", "rows"].map((name) =>
    html("div", { class: `coordinates ${name}`, part: "coordinates", "aria-hidden": "true" }),
  );

  /** The numbers take their room from `grid`, so that nothing around it moves. */
  constructor(grid: HTMLElement) {
    this.element = html("div", { class: "sheet" }, ...this.#edges, grid);
  }

  draw({ size, drawing }: Figure, shown: boolean): void {
    const [before, after] = drawing?.margins ?? [0, 0];
    for (const [name, cells] of Object.entries({ before, after })) {
      this.element.style.setProperty(`--${name}`, `${(100 * cells) / (before + size + after)}cqw`);
    }
    this.element.classList.toggle("numbered", shown);
    for (const edge of this.#edges) {
      edge.hidden = !shown;
      if (!shown || edge.children.length === size) continue;
      edge.replaceChildren(...range(size).map((at) => html("span", {}, `${at + 1}`)));
    }
  }
}

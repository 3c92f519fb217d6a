// The numbers of the rows and columns, for as long as the status line speaks of them.

import { range } from "../../api/range.js";
import { html } from "../../element/dom.js";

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

  draw(size: number, shown: boolean): void {
    this.element.classList.toggle("numbered", shown);
    for (const edge of this.#edges) {
      edge.hidden = !shown;
      if (!shown || edge.children.length === size) continue;
      edge.replaceChildren(...range(size).map((at) => html("span", {}, `${at + 1}`)));
    }
  }
}

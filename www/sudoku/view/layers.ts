// What lies under the cells and over them: the player's colours, and a variant's rules.

import { setAttributes, svg } from "../../element/dom.js";
import { toElement } from "../../element/shapes.js";
import { paintOf } from "../figure/colours.js";
import type { Drawing, Figure } from "../figure/figure.js";
import { CELL_SIDE } from "../figure/layout.js";

export class Layers {
  readonly #paint = svg("g");
  readonly #lines = svg("g");
  readonly under = svg("svg", { class: "layer", "aria-hidden": "true" }, this.#paint, this.#lines);
  readonly over = svg("svg", { class: "layer over", "aria-hidden": "true" });
  #colours = "";
  #drawing: Drawing | undefined;

  draw({ size, cells, drawing, ruleFlags }: Figure): void {
    for (const layer of [this.under, this.over]) {
      setAttributes(layer, { viewBox: `0 0 ${size * CELL_SIDE} ${size * CELL_SIDE}` });
    }
    const colours = cells.map((cell) => cell.colours).join(" ");
    if (colours !== this.#colours) {
      this.#paint.replaceChildren(
        ...cells.flatMap((cell) => paintOf(cell.corner, cell.colours)).map(toElement),
      );
    }
    if (drawing !== this.#drawing) {
      this.#lines.replaceChildren(...(drawing?.under.map(toElement) ?? []));
      this.over.replaceChildren(...(drawing?.over.map(toElement) ?? []));
    }
    [this.#colours, this.#drawing] = [colours, drawing];
    for (const group of [...this.#lines.children, ...this.over.children]) {
      const rule = Number(group.getAttribute("data-rule"));
      for (const [flag, rules] of Object.entries(ruleFlags))
        group.classList.toggle(flag, rules.includes(rule));
    }
  }
}

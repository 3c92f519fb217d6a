import type { Size } from "../api/photo/size.js";
import type { Point } from "../api/photo/types.js";
import { setAttributes, svg } from "../element/dom.js";

/** A grid's border, drawn over its picture, and cropped as that is. */
export class Outline {
  readonly #polygon = svg("polygon");
  readonly element = svg(
    "svg",
    { class: "outline", preserveAspectRatio: "xMidYMid slice", "aria-hidden": "true" },
    this.#polygon,
  );

  draw({ width, height }: Size, corners: Point[]): void {
    setAttributes(this.element, { viewBox: `0 0 ${width} ${height}` });
    setAttributes(this.#polygon, { points: corners.join(" ") });
  }

  clear(): void {
    this.#polygon.removeAttribute("points");
  }
}

import { html, setText, svg } from "../../element/dom.js";
import { miniatureOf } from "../figure/figure.js";
import { drawLayers } from "../surfaces/layers.js";

const NOT_LOADED: number[] = [];

/** One option of the gallery: a small board, over its number. */
export class Thumbnail {
  readonly element: HTMLElement;
  readonly #n: number;
  readonly #picture: SVGElement;
  readonly #caption = html("span");
  #layout: number[] | undefined;

  constructor(n: number) {
    this.#n = n;
    this.#picture = svg("svg", { viewBox: `0 0 ${n} ${n}`, "aria-hidden": "true" });
    this.element = html("div", { part: "thumbnail", role: "option" }, this.#picture, this.#caption);
  }

  draw(caption: string, layout = NOT_LOADED): void {
    if (layout !== this.#layout) drawLayers(this.#picture, miniatureOf(this.#n, layout));
    this.#layout = layout;
    setText(this.#caption, caption);
  }
}

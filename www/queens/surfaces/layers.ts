import { setAttributes, svg } from "../../element/dom.js";
import type { Layer } from "../figure/figure.js";
import { THEME_PALETTE } from "../figure/styles.js";
import { layerAttributes } from "../figure/svg.js";

/** Gives `parent` a path for each layer, reusing those it has. A host can style them `asParts`. */
export function drawLayers(parent: SVGElement, layers: Layer[], { asParts = false } = {}): void {
  layers.forEach((layer, at) => {
    const path = parent.children[at] ?? parent.appendChild(svg("path"));
    const names = { class: layer.name, part: asParts && layer.name };
    setAttributes(path, { ...names, ...layerAttributes(layer, THEME_PALETTE) });
  });
}

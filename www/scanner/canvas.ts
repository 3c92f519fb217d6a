// Pictures are shown on canvases, which need no `img-src` and leave no address behind.

import { type Attributes, html } from "../element/dom.js";

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

export function canvasOf(image: ImageData, attributes: Attributes): HTMLCanvasElement {
  const canvas = html("canvas", { width: image.width, height: image.height, ...attributes });
  contextOf(canvas).putImageData(image, 0, 0);
  return canvas;
}

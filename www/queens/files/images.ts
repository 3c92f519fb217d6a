// A position as an image file, black on white.

import { codedError } from "../../api/errors.js";
import { html, svg } from "../../element/dom.js";
import * as outlines from "../figure/outlines.js";
import { LARGEST } from "../model/limits.js";
import type { Position } from "../model/position.js";
import { sceneOf } from "../model/scene-of.js";
import { includes, squaresOfLayout } from "../model/square.js";
import { type Palette, paint } from "../surfaces/paint.js";

const PRINT: Palette = {
  light: "#fff",
  dark: "#e2e2e2",
  queen: "#000",
  accent: "#000",
  "on-accent": "#fff",
  danger: "#000",
  muted: "#000",
};

export function toSvg(position: Position, title: string): string {
  const { n, pinned, blocked } = position;
  if (n > LARGEST.constrained) {
    throw codedError("limit-exceeded", `A picture may have at most ${LARGEST.constrained} queens.`);
  }
  const { columns } = sceneOf(position);
  const stroke = (d: string, width: number) =>
    d && svg("path", { d, stroke: PRINT.queen, "stroke-width": width, "stroke-linecap": "round" });
  const pieces = (columns.length > 0 ? squaresOfLayout(columns) : pinned).map((square) => {
    const isPinned = includes(pinned, square);
    const fit = isPinned ? "translate(.13 .13) scale(.0074)" : "scale(.01)";
    const transform = `translate(${square[1]} ${square[0]}) ${fit}`;
    return svg("use", { href: "#queen", transform, fill: isPinned && PRINT.light });
  });
  const [side, edge] = [pictureSide(n), n / 200];
  const viewBox = `${-edge} ${-edge} ${n + 2 * edge} ${n + 2 * edge}`;
  const picture = svg(
    "svg",
    { viewBox, width: side / 2, height: side / 2, role: "img" },
    svg("title", {}, title),
    svg("defs", {}, svg("path", { id: "queen", d: outlines.QUEEN })),
    svg("rect", { width: n, height: n, stroke: PRINT.queen, "stroke-width": 2 * edge }),
    svg("rect", { width: n, height: n, fill: PRINT.light }),
    svg("path", { d: outlines.checker(n), fill: PRINT.dark, "fill-rule": "evenodd" }),
    stroke(outlines.crosses(blocked), 0.09),
    stroke(outlines.dots(pinned), 0.9),
    ...pieces,
  );
  return new XMLSerializer().serializeToString(picture);
}

export function toPng(position: Position): Promise<Blob | null> {
  const { n } = position;
  const canvas = html("canvas");
  const scene = { ...sceneOf(position), attacked: undefined };
  paint(canvas, pictureSide(n), scene, { top: 0, left: 0, span: n }, PRINT);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** In pixels: a whole number for each square, so that their edges are crisp. */
function pictureSide(n: number): number {
  return n * Math.ceil((n <= 16 ? 1024 : 2000) / n);
}

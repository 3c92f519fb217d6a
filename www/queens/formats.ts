// A layout as text and as pictures.

import { codedError } from "../api/errors.js";
import * as queens from "../api/queens/index.js";
import { html, svg } from "../element/dom.js";
import { pause } from "../element/task.js";
import { LARGEST } from "./limits.js";
import { type Palette, paint } from "./paint.js";
import { includes, type Layout, optionsFor, type Position } from "./position.js";
import { sceneOf } from "./scene.js";
import * as shapes from "./shapes.js";

const PRINT: Palette = {
  light: "#fff",
  dark: "#e2e2e2",
  queen: "#000",
  accent: "#000",
  "on-accent": "#fff",
  danger: "#000",
  muted: "#000",
};

/** Long texts are made in pieces of this many columns, with a pause for the page between them. */
const COLUMNS_A_PIECE = 20_000;

export function toRows(layout: Layout): string[] {
  return Array.from(layout, (column) => `${".".repeat(column)}Q`.padEnd(layout.length, "."));
}

export async function toColumnList(layout: Layout): Promise<string> {
  let text = "";
  for (let at = 0; at < layout.length; at += COLUMNS_A_PIECE) {
    if (at > 0) await pause(0);
    text += (at > 0 ? ", " : "") + layout.slice(at, at + COLUMNS_A_PIECE).join(", ");
  }
  return `[${text}]`;
}

/** All `total` layouts that the position's rules allow, as LeetCode 51 answers. */
export async function toLeetCodeJson(position: Position, total: number): Promise<Blob> {
  const { n } = position;
  const batch = Math.floor(COLUMNS_A_PIECE / n / 2);
  const pieces: Blob[] = [];
  for (let at = 0; at < total; at += batch) {
    const layouts = await queens.slice(n, at, Math.min(at + batch, total), optionsFor(position));
    pieces.push(new Blob([at > 0 ? "," : "", JSON.stringify(layouts.map(toRows)).slice(1, -1)]));
  }
  return new Blob(["[", ...pieces, "]"], { type: "application/json" });
}

export function toSvg(position: Position, title: string): string {
  const { n, pinned, blocked } = position;
  if (n > LARGEST.marked) {
    throw codedError("limit-exceeded", `A picture may have at most ${LARGEST.marked} queens.`);
  }
  const { columns } = sceneOf(position);
  const stroke = (d: string, width: number) =>
    d && svg("path", { d, stroke: PRINT.queen, "stroke-width": width, "stroke-linecap": "round" });
  const pieces = (columns.length > 0 ? shapes.squaresOfLayout(columns) : pinned).map((square) => {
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
    svg("defs", {}, svg("path", { id: "queen", d: shapes.QUEEN })),
    svg("rect", { width: n, height: n, stroke: PRINT.queen, "stroke-width": 2 * edge }),
    svg("rect", { width: n, height: n, fill: PRINT.light }),
    svg("path", { d: shapes.checker(n), fill: PRINT.dark, "fill-rule": "evenodd" }),
    stroke(shapes.crosses(blocked), 0.09),
    stroke(shapes.dots(pinned), 0.9),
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

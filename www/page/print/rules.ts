// A puzzle's rules in words, as lines under its grid. Lengths are in millimetres.

import type { Rule } from "../../api/variants/types.js";
import { type Shape, shape } from "../../element/shapes.js";
import { sampleOf } from "../../variants/figure/drawing.js";
import { wrap } from "./wrap.js";

const LARGEST_TYPE = 3.6;
const LEADING = 1.3;
const KEY_WIDTH = 3.6;

type Statement = { text: string; rule?: Rule };

/** In the largest type that fits. */
export function rulesUnder(
  statements: Statement[],
  width: number,
  mostHeight: number,
): { shapes: Shape[]; height: number } {
  for (let size = Math.min(LARGEST_TYPE, width / 30); ; size *= 0.9) {
    const set = setIn(statements, width, size);
    if (set.height <= mostHeight) return set;
  }
}

function setIn(statements: Statement[], width: number, size: number) {
  const shapes: Shape[] = [];
  let y = statements.length > 0 ? size / 2 : 0;
  for (const { text, rule } of statements) {
    const key = rule && sampleOf(rule);
    const x = key ? KEY_WIDTH * size : 0;
    const place = { y: y + 0.4 * size, width: 3 * size, height: size };
    if (key) shapes.push({ ...key, attributes: { ...key.attributes, ...place } });
    for (const line of wrap(text, (width - x) / size)) {
      y += LEADING * size;
      shapes.push(shape("text", { class: "statement", x, y, "font-size": size }, line));
    }
  }
  return { shapes, height: y > 0 ? y + size / 2 : 0 };
}

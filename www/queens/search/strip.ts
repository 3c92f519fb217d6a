import type { DetailedSnapshot } from "../../api/queens/textbook.js";
import { range } from "../../api/range.js";
import { html, setAttributes, svg } from "../../element/dom.js";
import * as outlines from "../figure/outlines.js";
import type { BoardShell } from "../labels.js";
import type { Square } from "../model/square.js";

/** The arrays in which the textbook search notes the lines that its queens hold. */
export const ARRAYS = ["columns", "falling", "rising"] as const;

type ArrayName = (typeof ARRAYS)[number];

/** One array as a row of boxes, with a frame around the entry that the step looked at. */
export function strip(shell: BoardShell, name: ArrayName, n: number) {
  const length = name === "columns" ? n : 2 * n - 1;
  const walls = range(length)
    .map((at) => `M${at} 0v1`)
    .join("");
  const taken = svg("path", { class: "taken" });
  const looked = svg("path");
  const attributes = { viewBox: `0 0 ${length} 1`, preserveAspectRatio: "none", role: "img" };
  const boxes = svg("svg", attributes, taken, svg("path", { class: "walls", d: walls }), looked);
  const label = `${name}Array` as const;
  return {
    elements: [html("span", { "data-label": label, "aria-hidden": "true" }), boxes],
    draw({ step, done, entries: looksAt, [name]: array }: DetailedSnapshot) {
      const squares = array.flatMap((isTaken, at): Square[] => (isTaken ? [[0, at]] : []));
      const entries = squares.map(([, at]) => at + 1).join(", ") || shell.say("nothingTaken");
      const at = done ? undefined : looksAt?.[name];
      setAttributes(taken, { d: outlines.tiles(squares) });
      setAttributes(looked, {
        class: step?.action === name ? "looked refusing" : "looked",
        d: at !== undefined && outlines.tiles([[0, at]]),
      });
      setAttributes(boxes, {
        "aria-label": shell.say("arrayTaken", { array: shell.say(label), entries }),
      });
    },
  };
}

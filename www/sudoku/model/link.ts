// A position as the text of its link, and back. It needs no add-on, whatever the puzzle.

import { engine } from "../../api/sudoku/engine.js";
import { type Position, positionOf } from "./position.js";

const NOT_APPLIED = ["text", "drawings"] as const;

/** With a `clock`, it is the link of a game. */
export function linkOf(position: Position, clock?: { seconds: number }): string {
  const { geometry, puzzle, corners, colours } = position;
  const { regions = "boxes", rules = [], author, text, notApplied = [] } = position.setting;
  return engine.call((wasm) =>
    wasm.encodeBoard({
      ...puzzle,
      size: geometry.size,
      regions: regions === "boxes" ? undefined : regions === "none" ? [] : [...regions],
      rules: JSON.stringify(rules),
      corners,
      colours,
      seconds: clock?.seconds,
      author,
      text,
      notApplied: [notApplied.includes("text"), notApplied.includes("drawings")],
    }),
  );
}

/** Throws for bad text. */
export function decodePosition(link: string): Position {
  const { regions, rules, notApplied, seconds, ...rest } = engine.call((wasm) =>
    wasm.decodeBoard(link),
  );
  const variant = {
    ...rest,
    regions: regions?.length === 0 ? ("none" as const) : regions,
    rules: JSON.parse(rules),
    notApplied: NOT_APPLIED.filter((_, at) => notApplied[at]),
  };
  return positionOf(variant, seconds === undefined ? undefined : { seconds });
}

/** Whether a text is one of our links and nothing else. */
export function isLink(text: string): boolean {
  return /^\s*(\S*#)?s\d+\.\S*\s*$/.test(text);
}

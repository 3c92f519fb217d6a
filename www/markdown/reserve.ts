// The room that a board's controls will take, where that is not what reserve.css takes it to be.
//
// A page that has that style sheet, and `roomStyle` in the board's `style` attribute, does not jump
// as the board starts. The heights are in pixels, and a browser test holds the boards to them.

import { controlsIn } from "../element/attributes.js";
import type { BoardName } from "../element/board-name.js";

type Attributes = Record<string, string | true | undefined>;

/** A row of the side, which shows if any of these controls does. */
type Row = [height: number, ...controls: string[]];

const TOOLBAR = ["solve", "clear", "undo", "hint", "pencil", "timer", "menu"];
const OFFERS = ["examples", "play", "new", "check", "pencil", "reveal", "hint", "open", "scan"];

/** What is there whatever the controls, with some to spare for longer words, and then the rows. */
const SIDES: Record<BoardName | "search", [always: number, ...rows: Row[]]> = {
  sudoku: [125, [107, "pad"], [54, ...TOOLBAR], [44, ...OFFERS]],
  queens: [118, [54, "size"], [54, "step", "random", "menu"], [54, "pins", "heat", "browse"]],
  search: [
    170,
    [200, "player"],
    [40, "strategy", "race", "growth", "menu"],
    [230, "tree", "growth"],
    [300, "code"],
  ],
};

const BARE: Record<BoardName, number> = { sudoku: 75, queens: 35 };

/** It is "" if the style sheet needs no help. `extra` is for a puzzle's name and its rules in words. */
export function roomStyle(board: BoardName, { mode, controls }: Attributes, extra = 0): string {
  const listed = controlsIn(controls === true ? "" : controls);
  const isSearch = mode === "search";
  if (mode === "view") return extra ? `--nq-room-under: ${extra}px` : "";
  if (!listed && !isSearch && !extra) return "";
  if (`${listed}` === "none" && !isSearch) return `--nq-room-under: ${BARE[board] + extra}px`;
  const [always, ...rows] = SIDES[isSearch ? "search" : board];
  const shown = rows.filter(([, ...names]) =>
    names.some((name) => listed?.includes(name as string) ?? true),
  );
  const under = shown.reduce((sum, [height]) => sum + height, always + extra);
  const hasKeypad = board === "sudoku" && !isSearch && (listed?.includes("pad") ?? true);
  return `--nq-room-under: ${under}px; --nq-room-beside: ${under + (hasKeypad ? 160 : 0)}px`;
}

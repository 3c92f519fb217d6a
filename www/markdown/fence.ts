// What a fenced block says: which board, and with which attributes. It needs no engine.

import type { BoardName } from "../element/board-name.js";

const SHARED = [
  "mode",
  "strategy",
  "step",
  "theme",
  "controls",
  "labels",
  "share-url",
  "storage-key",
  "lang",
];

export const BOARD_ATTRIBUTES: Record<BoardName, string[]> = {
  sudoku: ["puzzle", "daily", "level", ...SHARED],
  queens: ["n", "layout", "value", "pinned", "blocked", "by-hand", ...SHARED],
};

export interface Fence {
  board: BoardName;
  attributes: Record<string, string>;
  /** The rest of the line, from where it is no longer attributes. */
  unread: string;
}

/** Hugo has braces round the attributes, and mdBook has commas between them. */
const OPENING = /^(sudoku|queens)(?![^\s,{])[\s,]*(?:\{(.*)\}|(.*))$/is;
/** A bare value may have commas of its own, as `pinned=0,0` does. */
const ATTRIBUTE =
  /([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|((?:(?!,(?:[\w-]+=|daily|by-hand))[^\s"'])+)))?(?:[\s,]+|$)/gy;

/** `info` is what follows the backticks. Gives nothing for a block of any other sort. */
export function readFence(info: string): Fence | undefined {
  const [, name, braced, bare] = OPENING.exec(info.trim()) ?? [];
  if (!name) return undefined;
  const list = (braced ?? bare ?? "").trim();
  const matches = [...list.matchAll(ATTRIBUTE)];
  const entries = matches.map(([, key = "", ...values]) => [key.toLowerCase(), values.join("")]);
  return {
    board: name.toLowerCase() as BoardName,
    attributes: Object.fromEntries(entries),
    unread: list.slice(matches.map(([whole]) => whole).join("").length),
  };
}

/** The attribute that a block's text stands for. A queens block holds a size, or a layout. */
export function attributeOfText(board: BoardName, text: string): Record<string, string> {
  const trimmed = text.trim();
  if (!trimmed) return {};
  // Spaces may be empty cells.
  if (board === "sudoku") return { puzzle: text.replace(/\r?\n$/, "") };
  if (/^\d+$/.test(trimmed))
    return isRunOfColumns(trimmed) ? { value: [...trimmed].join(" ") } : { n: trimmed };
  if (!/^[q._\s-]+$/i.test(trimmed)) return { value: trimmed };
  // A board that is drawn on several lines may have spaces between its squares.
  const rows = trimmed.includes("\n") ? trimmed.replace(/[^\S\n]/g, "") : trimmed;
  return { value: rows.toUpperCase().replace(/[_-]/g, ".").replace(/\s+/g, " ") };
}

/** `1302` is a layout and not a size, since it has each column once. */
function isRunOfColumns(digits: string): boolean {
  return digits.length > 3 && "0123456789".includes([...digits].sort().join(""));
}

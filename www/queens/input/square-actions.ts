// What clicks and keys mean on a square, alike for the grid and the canvas.

import { clamp } from "../../element/clamp.js";
import { keyOf } from "../../element/keys.js";
import type { Square } from "../model/square.js";

/** `pick` uses the tool in hand. */
export type SquareAction = "pick" | "pinned" | "blocked" | "erase";
export type OnSquare = (action: SquareAction, square: Square) => void;

const KEYS: Record<string, SquareAction> = {
  enter: "pick",
  " ": "pick",
  p: "pinned",
  q: "pinned",
  b: "blocked",
  x: "blocked",
  delete: "erase",
  backspace: "erase",
};

export function actionOfKey(event: KeyboardEvent): SquareAction | undefined {
  return event.ctrlKey || event.metaKey || event.altKey ? undefined : KEYS[keyOf(event)];
}

export function actionOfClick(event: MouseEvent): SquareAction {
  return event.shiftKey ? "blocked" : "pick";
}

/** Where a key takes the cursor, if it moves it. An arrow goes `stride` squares. */
export function moveCursor(
  event: KeyboardEvent,
  [row, column]: Square,
  n: number,
  stride = 1,
): Square | undefined {
  const moves: Record<string, Square> = {
    ArrowUp: [row - stride, column],
    ArrowDown: [row + stride, column],
    ArrowLeft: [row, column - stride],
    ArrowRight: [row, column + stride],
    Home: [event.ctrlKey ? 0 : row, 0],
    End: [event.ctrlKey ? n : row, n],
    PageUp: [0, column],
    PageDown: [n, column],
  };
  if (event.altKey || event.metaKey) return undefined;
  return moves[event.key]?.map((at) => clamp(at, 0, n - 1)) as Square | undefined;
}

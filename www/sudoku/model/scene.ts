// What the board shows at one moment, as plain data. Each feature describes a scene, and the view
// draws it.

import type { MenuItem } from "../../element/menu.js";
import type { Annotations } from "./annotations.js";
import type { Position } from "./position.js";

export interface Action extends MenuItem {
  primary?: boolean;
}

export interface Scene extends Annotations {
  /** The status line. */
  text: string;
  tone?: "good" | "bad";
  /** A key to the status line, shown in place of the puzzle's name. */
  legend?: string;
  /** The buttons under the status line. */
  actions?: (Action | false)[];
  /** A digit to light up wherever it is written. */
  spotlight?: number;
  /** Drawn in place of the board's own. */
  position?: Pick<Position, "puzzle" | "shown">;
  /** The rules are hidden too. */
  blank?: boolean;
  /** Takes the place of the grid. */
  cover?: HTMLElement;
  /** Lies on the grid, which shows through it and works as usual. */
  tracing?: HTMLElement;
  /** Takes the place of the digit pad and the toolbar. */
  controls?: HTMLElement;
  /** Goes above the digit pad. */
  bar?: HTMLElement;
  /** The pad's keys, which then go to `onDigit` and `onErase`. */
  keypad?: number[];
  /** Goes under the status line. */
  details?: HTMLElement;
  /** Numbers the rows and columns. */
  coordinates?: boolean;
  /** Its details matter more than the controls, so on a small screen the grid grows. */
  closeUp?: boolean;
  /** It answers a question, so on a small screen it has the pad's place until a cell is picked. */
  answers?: boolean;
  /** The grid is there to be looked at, and takes no writing. */
  locked?: boolean;
  /** What a tap on a cell does, beside selecting it. */
  onCell?(cell: number): void;
  /** What a digit's key does, in place of writing. Without `onErase`, the keys that erase give 0. */
  onDigit?(digit: number): void;
  onErase?(): void;
  /** It gathers cells in order. This is called after each tap and each drag, and on Enter. */
  onPicked?(how: "tap" | "drag" | "enter"): void;
  /** A drag lets go of the cells that were gathered before it. */
  dragsAnew?: boolean;
  /** What Space does in the grid, in place of erasing. */
  onSpace?(): void;
  /** Moves a hint on to its next stage. */
  onHint?(): void;
}

/**
 * Something that takes over the board until the next move, such as a hint. It is started with a
 * signal that tells of its end, and gives what to show on each frame, or nothing to leave the board
 * as it was.
 */
export type Activity = (ended: AbortSignal) => () => Scene | undefined;

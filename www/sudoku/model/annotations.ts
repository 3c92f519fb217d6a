// What a scene may add to the grid, over the digits and pencil marks that are written there.

import type { ChainLink, Mark } from "../../api/sudoku/types.js";

/** Why a cell stands out. Each is a class, a part and a label. */
export type Flag =
  | "clash"
  | "suspect"
  | "wrong"
  | "open"
  | "area"
  | "key"
  | "target"
  | "current"
  | "stuck"
  | "own"
  | "spare";

export interface Annotations {
  flags?: Partial<Record<Flag, number[]>>;
  /** Indexes into a variant's rules. */
  rules?: { broken?: number[]; lit?: number[] };
  /** They take the place of the pencil marks. */
  candidates?: number[][];
  /** A character for the corner of a cell, such as the digit that it probably should hold. */
  notes?: Map<number, string>;
  step?: {
    pattern?: Mark[];
    placements?: Mark[];
    eliminations?: Mark[];
    links?: ChainLink[];
    /** Those that were told before `links`, and are drawn faintly. */
    earlierLinks?: ChainLink[];
  };
}

/** Which cells to light up for a player. */
export interface Highlights {
  selected?: number;
  picked?: number[];
  peers?: number[];
  digit?: number;
}

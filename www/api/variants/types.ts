/** Cells count from 0, by rows. */
type Cells = readonly number[];

/** One rule of a variant. docs/variants.md has an example of each. */
export type Rule =
  | { type: "diagonal"; direction: "down" | "up" }
  | { type: "disjoint" | "anti-knight" | "anti-king" | "non-consecutive" | "all-xv" }
  | { type: "all-dots"; only?: "difference" | "ratio" }
  | { type: "cage"; cells: Cells; value?: number }
  | { type: "allowed" | "quad"; cells: Cells; digits: readonly number[] }
  | { type: "arrow"; circle: Cells; cells: Cells }
  | { type: "distinct" | "same" | "greater"; cells: Cells }
  | { type: "thermo" | "renban" | "palindrome" | "between"; cells: Cells }
  | { type: "entropic" | "zipper" | "region-sum"; cells: Cells }
  | { type: "whisper" | "modular" | "difference" | "ratio" | "xv"; cells: Cells; value: number }
  | { type: "little-killer" | "sandwich" | "x-sum" | "skyscraper"; cells: Cells; value: number }
  | { type: "index"; cells: Cells; value: number };

/** A Sudoku of any size, with any regions and rules. */
export interface Variant {
  /** The side of the grid, from 4 to 25. */
  size: number;
  /** A character for each cell: ".", 1 to 9, and then A for 10 up to P for 25. */
  clues: string;
  /** `"boxes"` unless given, of which a prime size has none. A list is each cell's region, from 0. */
  regions?: "boxes" | "none" | readonly number[];
  rules?: readonly Rule[];
  /** The player's digits, written as `clues` are. Solving ignores them, and `marks`. */
  entries?: string;
  marks?: readonly (readonly number[])[];
  /** The player's corner marks, and their colours from 1 to 9. Only pictures and links use them. */
  corners?: readonly (readonly number[])[];
  colours?: readonly (readonly number[])[];
  name?: string;
  author?: string;
  /** The setter's own words. */
  text?: string;
  /** What its source had that may carry rules, and that no solver applies. */
  notApplied?: readonly ("text" | "drawings")[];
}

/** A variant, or text that holds exactly one. */
export type VariantInput = Variant | string | Uint8Array;

export type VariantFormat = "json" | "line" | "rows" | "fpuzzles" | "link";

/** The band that a puzzle's hardest step lies in. */
export type VariantLevel = "easy" | "medium" | "hard" | "expert" | "diabolical";

export type VariantKind =
  | "classic"
  | "diagonal"
  | "jigsaw"
  | "killer"
  | "thermo"
  | "arrow"
  | "kropki"
  | "sandwich"
  | "anti-knight";

/** Whether a variant has no solution, exactly one, or several, of which this is one. */
export type VariantVerdict =
  { status: "none"; solution?: undefined } | { status: "unique" | "multiple"; solution: string };

export type VariantDiagnosis = VariantVerdict & {
  /** With no solution: clues, and indexes into `rules`, that can't all hold. None can be spared. */
  conflict: { cells: number[]; rules: number[] };
  /** With several: the cells in which they differ. */
  open: number[];
};

// The parts of the site that its first screen has no need of. Each is a script, which is whole in
// itself, and meets the page only here.

import { Feature } from "../api/add-ons.js";
import type { BoardName } from "../element/board-name.js";
import type { Batch } from "./print/batch.js";
import type { Boards, PartName } from "./views.js";

/** What the page hands to a part. */
export interface Site {
  boards: Boards;
  loadLanguage(tag: string): Promise<void>;
}

export interface Parts {
  /** `from` is what the visitor was looking at, unless the page has opened on this view. */
  embed: { enter(from?: BoardName | "learn"): void };
  daily: { enter(): void };
  learn: { enter(): void };
  /** `batch` is what the dialog would print. */
  print: { open(board: Boards["sudoku"]): void; readonly batch: Batch | undefined };
}

/** A part's script adds to this the way to make it. */
export function makerOf<Name extends PartName>(name: Name): Feature<(site: Site) => Parts[Name]> {
  return new Feature(`page-${name}`);
}

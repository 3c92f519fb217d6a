// The views. The address's fragment names one, or holds a shared board.

import type { BoardName } from "../element/board-name.js";

export type View = BoardName | "embed" | "daily" | "learn";
export type Boards = { [Name in BoardName]: HTMLElementTagNameMap[`${Name}-board`] };

/** What has a script of its own, which is fetched on first use. */
export type PartName = Exclude<View, BoardName> | "print";

/** A link's first letter tells its board, even when the rest is mangled. */
export function currentView(): View {
  const { hash } = location;
  if (hash === "#embed") return "embed";
  if (hash === "#learn") return "learn";
  if (/^#daily(\/|$)/.test(hash)) return "daily";
  return hash.startsWith("#q") ? "queens" : "sudoku";
}

export function showsBoard(view: View): view is BoardName {
  return view === "sudoku" || view === "queens";
}

export function scriptOfPart(name: PartName): string {
  return `page-${name}.js`;
}

/** The board that keys and the printer are for, on a view that is one Sudoku. */
export function sudokuOnShow(): Boards["sudoku"] | null {
  return document.querySelector(`.board-view[data-view=${currentView()}] > sudoku-board`);
}

/** Whether a board shows its search, by any route. */
export function isWatched(board: HTMLElement): boolean {
  return Boolean(board.shadowRoot?.querySelector("[part~=player]"));
}

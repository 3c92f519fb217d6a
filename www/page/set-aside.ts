// The first release of the site kept the boards that links displaced in a list of its own. They
// join the board's list, from which it takes them into My boards.

import type { BoardName } from "../element/board-name.js";
import { RecentList } from "../element/saved-boards/recent.js";

/** Call it before the boards start. */
export function handInSetAside(name: BoardName): void {
  const setAside = new RecentList("localStorage", `${name}-board:site:set-aside`);
  try {
    const { boards } = setAside.read();
    if (boards.length === 0) return;
    new RecentList("localStorage", `${name}-board:site`).update((recent) => ({
      boards: [...new Set([...recent.boards, ...boards])],
    }));
    setAside.update(() => ({ boards: [] }));
  } catch {
    // The list stays for another day, and the board reports storage that fails.
  }
}

// The way back from a share link: the boards that links displaced wait here, across reloads.

import { BoardStore } from "../element/saved-boards/store.js";
import { Notice } from "./notice.js";
import type { BoardName } from "./views.js";

export class SetAside {
  readonly #board: { state: string };
  readonly #notice: Notice;
  readonly #waiting: List;
  /** The last link as it was opened. Until it is changed, leaving it loses nothing. */
  readonly #opened: List;

  constructor(name: BoardName, board: { state: string }) {
    this.#board = board;
    this.#notice = new Notice(name);
    this.#waiting = new List(new BoardStore("localStorage", `${name}-board:site:set-aside`));
    this.#opened = new List(new BoardStore("sessionStorage", `${name}-board:site:link`));
    this.#offer();
  }

  linkOpened(displaced: string | undefined): void {
    const link = this.#board.state;
    if (displaced === link) return;
    if (displaced && !this.#opened.boards.includes(displaced)) {
      this.#waiting.boards = [displaced, ...this.#waiting.boards];
    }
    this.#opened.boards = [link];
    this.#offer();
  }

  #offer(): void {
    const { length, 0: board } = this.#waiting.boards;
    if (!board) {
      this.#notice.hide();
      return;
    }
    const text = length > 1 ? `${length} earlier boards are kept.` : "Your earlier board is kept.";
    this.#notice.show(text, {
      "Go back": () => this.#goBack(board),
      Discard: () => this.#replace(board, []),
    });
  }

  #goBack(board: string): void {
    const left = this.#board.state;
    try {
      this.#board.state = board;
    } catch {
      const actions = { Close: () => this.#notice.hide(), Discard: () => this.#replace(board, []) };
      this.#notice.show("That board can't be read. It is still kept.", actions, "error");
      return;
    }
    const untouched = this.#opened.boards.includes(left) || left === this.#board.state;
    this.#replace(board, untouched ? [] : [left]);
  }

  /** Those added go last, so that going back again and again comes round to every board. */
  #replace(board: string, added: string[]): void {
    this.#waiting.boards = [...this.#waiting.boards.filter((each) => each !== board), ...added];
    this.#offer();
  }
}

/** A store that carries on in memory where storage fails. The board itself reports that. */
class List {
  readonly #store: BoardStore;
  #unsaved: string[] | undefined;

  constructor(store: BoardStore) {
    this.#store = store;
  }

  get boards(): string[] {
    try {
      return this.#unsaved ?? this.#store.read();
    } catch {
      return [];
    }
  }

  set boards(boards: string[]) {
    try {
      this.#store.update(() => boards);
      this.#unsaved = undefined;
    } catch {
      this.#unsaved = boards;
    }
  }
}

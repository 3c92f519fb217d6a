// Share links: a board's state in the address's fragment.

import type { BoardName } from "../element/board-name.js";
import { reason, say } from "./language/words.js";
import { Notice } from "./notice.js";
import { type Boards, currentView, showsBoard } from "./views.js";

export class Links {
  readonly #boards: Boards;
  #notice: Notice | undefined;
  /** What each board held before a link, for as long as the visitor has only looked at links. */
  readonly #displaced: Partial<Record<BoardName, string>> = {};

  constructor(boards: Boards) {
    this.#boards = boards;
    const [address = ""] = location.href.split("#");
    for (const board of Object.values(boards)) board.setAttribute("share-url", address);
  }

  /** Opens the link in the address, if there is one. */
  follow(): void {
    this.#notice?.hide();
    const view = currentView();
    if (!showsBoard(view) || ["", `#${view}`].includes(location.hash)) return;
    const board = this.#boards[view];
    const isKept = board.savedBoards.includes(board.state);
    const own = this.#displaced[view] ?? (isKept && board.state);
    try {
      board.state = location.hash.slice(1);
    } catch (error) {
      this.#complain(view, error);
      return;
    }
    forgetLink(view);
    if (!own || own === board.state) return;
    this.#displaced[view] = own;
    board.addEventListener("statechange", () => delete this.#displaced[view], { once: true });
    this.#offerWayBack(view, own);
  }

  #offerWayBack(view: BoardName, state: string): void {
    const notice = new Notice(view);
    const goBack = () => {
      notice.hide();
      this.#boards[view].state = state;
    };
    notice.show(() => say("site-link-displaced"), {
      "site-link-go-back": goBack,
      "board-close": () => notice.hide(),
    });
    this.#notice = notice;
  }

  #complain(view: BoardName, error: unknown): void {
    const notice = new Notice(view);
    const close = () => {
      notice.hide();
      forgetLink(view);
    };
    const text = () => say("site-link-refused", { reason: reason(error) });
    notice.show(text, { "board-close": close }, "error");
    this.#notice = notice;
  }
}

/** Left in the address, the link would open again on reload, over the progress made since. */
function forgetLink(view: BoardName): void {
  history.replaceState(null, "", `#${view}`);
}

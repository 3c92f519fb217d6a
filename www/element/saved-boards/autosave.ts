// The `storage-key` attribute: saves a board across reloads, and apart from other tabs' boards.
//
// Each change goes into two stores. The tab's own (sessionStorage) is what a reload restores. The
// shared one (localStorage) outlives the tab, and there a change replaces only the state that it
// was made from, so two tabs that go different ways leave two boards.

import { styleSheet } from "../custom.js";
import { html } from "../dom.js";
import { download } from "../export.js";
import { icons } from "../icons.js";
import type { CommonLabel as Label } from "../labels.js";
import type { Shell } from "../shell.js";
import { button } from "../widgets.js";
import noticesCss from "./notices.css";
import { BoardStore, STORE_CAPACITY, Unreadable } from "./store.js";

type Host = HTMLElement & { state: string };
type AutosaveShell = Pick<Shell, "host" | "root" | "frame" | "signal" | "redraw">;

/** Restores the board and saves its changes, if the host has asked for that. */
export function autosave(shell: AutosaveShell): void {
  const key = shell.host.getAttribute("storage-key");
  if (key) new Autosave(shell, `${shell.host.localName}:${key}`).start();
}

class Autosave {
  readonly #shell: AutosaveShell;
  readonly #host: Host;
  readonly #own: BoardStore;
  readonly #shared: BoardStore;
  readonly #notices = new Map<Label, HTMLElement>();
  readonly #noticeArea = html("div", { class: "notices", hidden: true });
  /** The stored board that the next save replaces. */
  #stored: string | undefined;
  /** The host's state when it was last saved or restored, which may be spelt differently. */
  #seen: string;
  #hasOwnWork = false;

  constructor(shell: AutosaveShell, name: string) {
    this.#shell = shell;
    this.#host = shell.host as Host;
    this.#own = new BoardStore("sessionStorage", name);
    this.#shared = new BoardStore("localStorage", name);
    this.#seen = this.#host.state;
  }

  start(): void {
    const { root, frame, signal } = this.#shell;
    root.adoptedStyleSheets = [...new Set([...root.adoptedStyleSheets, styleSheet(noticesCss)])];
    frame.prepend(this.#noticeArea);
    signal.addEventListener("abort", () => this.#noticeArea.remove());

    this.#hasOwnWork = this.#restoreNewest(this.#own);
    if (this.#hasOwnWork) this.#shareAgain();
    else {
      this.#restoreNewest(this.#shared);
      this.#offerOther();
    }

    const save = () => this.#save();
    this.#host.addEventListener("statechange", save, { signal });
    // A running timer changes the state without an event.
    document.addEventListener("visibilitychange", save, { signal });
    addEventListener("pagehide", save, { signal });
    const onStorage = ({ key, newValue }: StorageEvent) => {
      if (key === this.#shared.key && newValue && this.#hasOwnWork) this.#shareAgain();
    };
    addEventListener("storage", onStorage, { signal });
  }

  #restoreNewest(store: BoardStore): boolean {
    const boards = this.#attempt(store, () => store.read()) ?? [];
    return boards.some((board) => this.#restore(board, store));
  }

  #restore(board: string, store: BoardStore): boolean {
    const [stored, seen] = [this.#stored, this.#seen];
    [this.#stored, this.#seen] = [board, board];
    try {
      if (this.#host.state !== board) this.#host.state = board;
      this.#seen = this.#host.state;
      return true;
    } catch {
      [this.#stored, this.#seen] = [stored, seen];
      this.#reportUnreadable("keepUnreadableBoard", board, () => store.remove(board));
      return false;
    }
  }

  #save(): void {
    if (this.#host.state === this.#seen) return;
    this.#seen = this.#host.state;
    this.#write(this.#seen, this.#stored);
  }

  #write(board: string, replaced: string | undefined): void {
    const saved = [this.#own, this.#shared].map((store) =>
      this.#attempt(store, () => {
        store.update((boards) => [board, ...boards.filter((each) => each !== replaced)]);
        return true;
      }),
    );
    if (saved.every(Boolean)) this.#dismiss("keepUnavailable");
    // After a failure the older board is still the one in the store.
    if (saved.some(Boolean)) this.#stored = board;
    this.#hasOwnWork = true;
  }

  /** Another tab began from this tab's board and replaced it, so it is put back beside theirs. */
  #shareAgain(): void {
    const board = this.#stored;
    this.#attempt(this.#shared, () => {
      const boards = this.#shared.read();
      if (!board || boards.includes(board) || boards.length >= STORE_CAPACITY) return;
      this.#shared.update((others) => [...others, board]);
    });
  }

  /** Offers the oldest, so that opening each in turn comes round to them all. */
  #offerOther(): void {
    this.#dismiss("keepOther");
    const boards = this.#attempt(this.#shared, () => this.#shared.read()) ?? [];
    const other = boards.slice(boards.indexOf(this.#stored ?? "") + 1).at(-1);
    if (!other || !this.#stored) return;
    const open = () => {
      const left = this.#stored;
      if (!this.#restore(other, this.#shared)) return this.#dismiss("keepOther");
      this.#attempt(this.#own, () => this.#own.remove(left ?? ""));
      this.#write(other, undefined);
      this.#offerOther();
    };
    const discard = () => {
      this.#attempt(this.#shared, () => this.#shared.remove(other));
      this.#offerOther();
    };
    this.#notify("keepOther", [
      ["keepOpen", open],
      ["keepDiscard", discard],
    ]);
  }

  /** Uses a store, and tells the visitor if that fails. */
  #attempt<T>(store: BoardStore, use: () => T): T | undefined {
    try {
      return use();
    } catch (error) {
      if (!(error instanceof Unreadable)) this.#notify("keepUnavailable", []);
      else this.#reportUnreadable("keepUnreadableShelf", store.text() ?? "", () => store.clear());
      return undefined;
    }
  }

  #reportUnreadable(message: Label, text: string, remove: () => void): void {
    const discard = () => {
      remove();
      this.#dismiss(message);
      if (this.#hasOwnWork) this.#write(this.#seen, this.#stored);
    };
    this.#notify(message, [
      ["keepDownload", () => download("saved-board.txt", new Blob([text]))],
      ["keepDiscard", discard],
    ]);
  }

  #notify(message: Label, actions: [Label, () => void][]): void {
    if (this.#notices.has(message)) return;
    // A closed notice stays in the map, so that it doesn't return with every keystroke.
    const close = () => {
      notice.remove();
      this.#refresh();
    };
    const notice = html(
      "div",
      { class: "notice row", part: "notice" },
      html("p", { role: "alert", "data-label": message }),
      ...actions.map(([label, onClick]) => button({ label, onClick })),
      button({ label: "close", icon: icons.close, onClick: close }),
    );
    this.#notices.set(message, notice);
    this.#noticeArea.append(notice);
    this.#refresh();
  }

  #dismiss(message: Label): void {
    this.#notices.get(message)?.remove();
    if (this.#notices.delete(message)) this.#refresh();
  }

  #refresh(): void {
    this.#noticeArea.hidden = !this.#noticeArea.hasChildNodes();
    this.#shell.redraw();
  }
}

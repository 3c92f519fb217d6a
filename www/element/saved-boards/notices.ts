// Messages about saving, above the board.

import { html } from "../dom.js";
import { download } from "../export.js";
import { icons } from "../icons.js";
import type { CommonLabel as Label } from "../labels.js";
import type { Shell } from "../shell.js";
import { button } from "../widgets.js";
import { Unreadable } from "./slot.js";

type UnreadableLabel = "keepUnreadableBoard" | "keepUnreadableShelf";

export class Notices {
  readonly element = html("div", { class: "notices", hidden: true });
  readonly #shell: Pick<Shell, "redraw">;
  readonly #shown = new Map<Label, HTMLElement>();
  readonly #onDiscard: () => void;

  /** `onDiscard` hears that something unreadable is out of the way. */
  constructor(shell: Pick<Shell, "redraw">, onDiscard: () => void) {
    this.#shell = shell;
    this.#onDiscard = onDiscard;
  }

  /** Uses the storage, and tells the visitor if that fails. */
  attempt<T>(use: () => T, unreadable: UnreadableLabel = "keepUnreadableShelf"): T | undefined {
    try {
      return use();
    } catch (error) {
      if (!(error instanceof Unreadable)) this.show("keepUnavailable", []);
      else this.showUnreadable(unreadable, error.slot.text() ?? "", () => error.slot.clear());
      return undefined;
    }
  }

  showUnreadable(message: UnreadableLabel, text: string, remove: () => void): void {
    const discard = () => {
      remove();
      this.dismiss(message);
      this.#onDiscard();
    };
    this.show(message, [
      ["keepDownload", () => download("saved-board.txt", new Blob([text]))],
      ["keepDiscard", discard],
    ]);
  }

  show(message: Label, actions: [Label, () => void][]): void {
    if (this.#shown.has(message)) return;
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
    this.#shown.set(message, notice);
    this.element.append(notice);
    this.#refresh();
    // Someone who is playing may have scrolled past this place. The redraw gives it its words.
    if (this.element.parentElement?.matches(":focus-within")) {
      requestAnimationFrame(() => notice.scrollIntoView({ block: "nearest", behavior: "instant" }));
    }
  }

  dismiss(message: Label): void {
    this.#shown.get(message)?.remove();
    if (this.#shown.delete(message)) this.#refresh();
  }

  #refresh(): void {
    this.element.hidden = !this.element.hasChildNodes();
    this.#shell.redraw();
  }
}

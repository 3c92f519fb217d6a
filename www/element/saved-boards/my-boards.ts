// The My boards panel: the list, and the file that it goes to and comes from.

import { joined } from "../../api/messages/wording.js";
import { html, setText } from "../dom.js";
import { download, filePicker } from "../export.js";
import type { Shell } from "../shell.js";
import { button, panel, setEnabled } from "../widgets.js";
import type { Autosave } from "./autosave.js";
import listCss from "./my-boards.css";
import noticesCss from "./notices.css";
import { type RowShell, SavedBoardRow, type Summary } from "./row.js";
import type { SavedBoard } from "./saved-board.js";
import { exportBoards, type Imported, importBoards } from "./transfer.js";

export const savedBoardsCss = [noticesCss, listCss];

/** More are drawn as the list is scrolled. */
const ROWS_AT_ONCE = 12;

type PanelShell = RowShell & Pick<Shell, "host" | "reason">;

export class MyBoards<Position extends object> {
  readonly element: HTMLElement;
  readonly #shell: PanelShell;
  readonly #saving: Autosave<Position>;
  readonly #summarise: (position: Position) => Summary;
  readonly #onClose: () => void;
  readonly #list = html("ul", { class: "saved-boards", "data-name": "myBoards" });
  readonly #empty = html("p", { "data-label": "noBoards" });
  readonly #outcome = html("p", { class: "outcome", role: "status" });
  readonly #export = button({ label: "exportBoards", onClick: () => this.#download() });
  readonly #rows = new Map<string, SavedBoardRow>();
  #boards: [id: string, board: SavedBoard][] = [];
  #revision = -1;
  #shown = ROWS_AT_ONCE;
  #tellOutcome = () => "";

  constructor(
    shell: PanelShell,
    saving: Autosave<Position>,
    summarise: (position: Position) => Summary,
    onClose: () => void,
  ) {
    this.#shell = shell;
    this.#saving = saving;
    this.#summarise = summarise;
    this.#onClose = onClose;
    const picker = filePicker((file) => this.#import(file), ".json,application/json");
    const choose = button({ label: "importBoards", onClick: () => picker.click() });
    this.element = panel(
      "myBoards",
      onClose,
      this.#empty,
      this.#list,
      html("div", { class: "row transfer" }, this.#export, choose, picker),
      this.#outcome,
      html("p", { class: "muted", "data-label": "boardsAdvice" }),
    );
    this.#list.addEventListener("scroll", () => this.#showMore(), { passive: true });
  }

  draw(): void {
    const { store, id: onShow } = this.#saving;
    if (store.revision !== this.#revision) {
      // Puzzles that were only looked at come after those that were worked on.
      const isLater = ([id, { worked }]: [string, SavedBoard]) => Number(!worked && id !== onShow);
      this.#boards = this.#saving.list().sort((a, b) => isLater(a) - isLater(b));
      this.#revision = store.revision;
    }
    const shown = new Map(this.#boards.slice(0, this.#shown));
    this.#dropRowsNotIn(shown);
    [...shown].forEach(([id, board], at) => {
      const row = this.#rows.get(id) ?? this.#addRow(id, board);
      const there = this.#list.children[at] ?? null;
      if (there !== row.element) this.#list.insertBefore(row.element, there);
      row.draw(board, id === onShow);
    });
    this.#list.hidden = shown.size === 0;
    this.#empty.hidden = shown.size > 0;
    setEnabled(this.#export, shown.size > 0);
    setText(this.#outcome, this.#tellOutcome());
  }

  #dropRowsNotIn(shown: Map<string, SavedBoard>): void {
    for (const [id, { element }] of this.#rows) {
      if (shown.has(id)) continue;
      const neighbour = element.nextElementSibling ?? element.previousElementSibling;
      if (element.matches(":focus-within"))
        (neighbour ?? this.element).querySelector("button")?.focus();
      element.remove();
      this.#rows.delete(id);
    }
  }

  #showMore(): void {
    const { scrollTop, clientHeight, scrollHeight } = this.#list;
    if (scrollTop + 2 * clientHeight < scrollHeight || this.#shown >= this.#boards.length) return;
    this.#shown = this.#list.children.length + ROWS_AT_ONCE;
    this.#shell.redraw();
  }

  #addRow(id: string, board: SavedBoard): SavedBoardRow {
    const saving = this.#saving;
    const { store, subject } = saving;
    let position: Position | undefined;
    let summary: Summary;
    try {
      position = subject.revive(board);
      summary = this.#summarise(position);
    } catch (error) {
      const title = () => this.#shell.say("unreadableBoard");
      summary = { title, details: () => [this.#shell.reason(error)] };
    }
    const row = new SavedBoardRow(this.#shell, summary, {
      resume: () => {
        if (!position) return;
        if (id !== saving.id) subject.open(position);
        this.#onClose();
      },
      rename: (name) => store.save([[id, { ...(store.get(id) ?? board), name, worked: true }]]),
      delete: () => saving.delete(id),
    });
    this.#rows.set(id, row);
    return row;
  }

  #download(): void {
    const { localName } = this.#shell.host;
    download(`my-${localName}s.json`, exportBoards(this.#saving.store, localName));
  }

  async #import(file: File): Promise<void> {
    const shell = this.#shell;
    const { subject, store } = this.#saving;
    this.#tellOutcome = await importBoards(file, shell.host.localName, subject, store).then(
      (imported) => () => this.#describe(imported),
      (error) => () => shell.say("importFailed", { reason: shell.reason(error) }),
    );
    setText(this.#outcome, this.#tellOutcome());
    this.#outcome.scrollIntoView({ block: "nearest" });
    shell.redraw();
  }

  #describe({ added, known, refused }: Imported): string {
    const shell = this.#shell;
    const [first] = refused;
    const values = first && { number: first.number, reason: shell.reason(first.error) };
    const sentences = [
      shell.say("imported", { count: added }),
      known > 0 && shell.say("importKnown", { count: known }),
      values && shell.say("importRefused", { count: refused.length, ...values }),
    ];
    return joined(...sentences);
  }
}

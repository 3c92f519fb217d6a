// The Embed view's form, whose fields are named after the attributes that they set.

import { ENGLISH } from "../../api/messages/wording.js";
import type { BoardName } from "../../element/board-name.js";
import { setAttributes, setText } from "../../element/dom.js";
import { byId, showOnly } from "../find.js";
import { inEachLanguage, type Key, language, onLanguageChange, say } from "../language/words.js";
import { languageOptions, levelOptions } from "../options.js";
import type { Boards } from "../views.js";
import { ControlList } from "./control-list.js";
import { type Draft, loadDraft, saveDraft } from "./draft.js";
import {
  type Finding,
  isClassicText,
  type Reading,
  readDaily,
  readPuzzle,
  readQueens,
  readSearch,
} from "./position.js";
import { type Fields, fieldsOf, searchFields } from "./prefill.js";
import { type Embedding, storageKey } from "./snippet.js";

/** The fields that are typed into, and so can be wrong. */
const TITLES: Record<string, Key> = {
  puzzle: "site-embed-puzzle",
  n: "site-embed-size",
  value: "site-embed-columns",
  pinned: "site-embed-pinned",
  blocked: "site-embed-blocked",
  "sudoku-step": "board-search-step",
  "queens-step": "board-search-step",
};

const RADIOS = [
  "board",
  "sudoku-mode",
  "queens-mode",
  "sudoku-strategy",
  "queens-strategy",
  "theme",
  "source",
];
const FIELDS = [...Object.keys(TITLES), ...RADIOS, "level"];

export class Choices {
  readonly #form = byId("embed-form", "form");
  readonly #remember = byId("embed-remember", "input");
  readonly #daily = byId("embed-daily", "input");
  readonly #language = byId("embed-language", "select");
  /** The choice of language, where it is not that of the site. */
  #ownLanguage: string | undefined;
  readonly #controls: ControlList;
  readonly #taken: Draft["taken"];

  constructor(onChange: () => void) {
    const { fields, unticked, taken } = loadDraft();
    byId("embed-level", "select").append(...levelOptions());
    this.#fill(fields);
    this.#daily.checked = Boolean(fields.daily);
    this.#remember.checked = Boolean(fields.remember);
    this.#setUpLanguage(fields.lang);
    this.#controls = new ControlList(unticked);
    this.#taken = taken;
    // Another size makes the old columns meaningless.
    this.#field("n").addEventListener("input", () => this.#fill({ value: "" }));
    // A day's game is seldom finished in one sitting.
    this.#daily.addEventListener("input", () => {
      this.#remember.checked ||= this.#daily.checked;
    });
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    // The source is chosen outside the form's own element.
    document.addEventListener("input", ({ target }) => {
      if ((target as HTMLInputElement).form !== this.#form) return;
      this.#save();
      onChange();
    });
    onLanguageChange(onChange);
  }

  get source(): string {
    return this.#field("source").value;
  }

  get language(): string {
    return this.#language.value;
  }

  /** Whether the puzzle's field holds something that only the add-on may read. */
  get needsVariants(): boolean {
    return this.board === "sudoku" && !isClassicText(this.#field("puzzle").value);
  }

  get board(): BoardName {
    return this.#field("board").value as BoardName;
  }

  set board(board: BoardName) {
    this.#fill({ board });
    this.#save();
  }

  /** Starts from the visitor's own board. A field that they edited stays until that changes. */
  takeFrom(board: BoardName, element: Boards[BoardName]): void {
    const fields = fieldsOf(board, element);
    const before = this.#taken[board];
    if (JSON.stringify(fields) === JSON.stringify(before)) return;
    // By hand and the search came from the board, and so they end with it.
    if (before?.["sudoku-mode"] === "search") this.#fill({ "sudoku-mode": "play" });
    if (before?.["queens-mode"]) this.#fill({ "queens-mode": "" });
    this.#fill(fields);
    this.passOver(board, element);
  }

  /** Chooses the search, as this board has it. A step that is being typed is left alone. */
  takeSearch(element: Boards[BoardName]): void {
    if (document.activeElement === this.#field(`${this.board}-step`)) return;
    this.#fill(searchFields(this.board, element));
    this.#save();
  }

  /** Counts the board as taken, and leaves the fields alone. */
  passOver(board: BoardName, element: Boards[BoardName]): void {
    this.#taken[board] = fieldsOf(board, element);
    this.#save();
  }

  /** The board, or the titles of the fields at fault. Also brings the form's display up to date. */
  read(): Embedding | { faulty: string[] } {
    const { board } = this;
    const isDaily = board === "sudoku" && this.#daily.checked;
    const mode = isDaily ? "play" : this.#field(`${board}-mode`).value;
    const byHand = mode === "by-hand";
    showOnly(this.#form, "data-board", board);
    showOnly(this.#form, "data-mode", mode);
    showOnly(this.#form, "data-puzzle", isDaily ? "daily" : "own");
    this.#field("value").disabled = byHand || mode === "search";
    const remembers = this.#readRemember(mode);
    const controls = this.#controls.read(board, mode, remembers);
    const { attributes: position, findings } = this.#readPosition(board, mode);
    const step = this.#field(`${board}-step`);
    const search =
      mode === "search" ? readSearch(this.#field(`${board}-strategy`).value, step) : undefined;
    if (search) findings.push(...search.findings);
    this.#report(findings);
    const faults = findings.filter(({ isFault }) => isFault);
    if (faults.length > 0) return { faulty: faults.map(({ field }) => say(TITLES[field] as Key)) };

    const puzzle = { ...position, ...(byHand ? { "by-hand": true as const } : { mode }) };
    const all = {
      ...puzzle,
      ...search?.attributes,
      theme: this.#field("theme").value,
      lang: this.language === ENGLISH ? "" : this.language,
      controls,
      "storage-key": remembers ? storageKey(board, puzzle) : "",
    };
    return { board, attributes: Object.fromEntries(Object.entries(all).filter(([, set]) => set)) };
  }

  #setUpLanguage(saved: string | undefined): void {
    const field = this.#language;
    field.append(...languageOptions());
    this.#ownLanguage = [...field.options].find(({ value }) => value === saved)?.value;
    field.addEventListener("input", () => {
      this.#ownLanguage = field.value === language() ? undefined : field.value;
    });
    inEachLanguage(() => {
      field.value = this.#ownLanguage ?? language();
    });
  }

  #readPosition(board: BoardName, mode: string): Reading {
    const text = (name: string) => this.#field(name).value;
    if (board === "sudoku") {
      return this.#daily.checked ? readDaily(text("level")) : readPuzzle(text("puzzle"), mode);
    }
    const lists = { value: text("value"), pinned: text("pinned"), blocked: text("blocked") };
    return readQueens(this.#field("n"), lists, mode);
  }

  #readRemember(mode: string): boolean {
    const isFramed = this.source === "iframe";
    const hasProgress = mode !== "view" && mode !== "search";
    const remembers = this.#remember.checked && !isFramed && hasProgress;
    this.#remember.disabled = isFramed;
    byId("embed-remembering", "label").hidden = !hasProgress;
    const note = remembers ? say("site-embed-remember-where") : "";
    setText(
      byId("embed-remember-note", "small"),
      isFramed ? say("site-embed-remember-framed") : note,
    );
    return remembers;
  }

  #report(findings: Finding[]): void {
    for (const [name, title] of Object.entries(TITLES)) {
      const finding = findings.find(({ field }) => field === name);
      const note = byId(`embed-${name}-note`, "p");
      const values = finding && { field: say(title), finding: finding.text };
      setText(note, values ? say("site-embed-finding", values) : "");
      note.classList.toggle("fault", finding?.isFault ?? false);
      setAttributes(this.#field(name), { "aria-invalid": finding?.isFault && "true" });
    }
  }

  #save(): void {
    const fields = Object.fromEntries(FIELDS.map((name) => [name, this.#field(name).value]));
    const ticked = ({ checked }: HTMLInputElement) => (checked ? "on" : "");
    saveDraft({
      fields: {
        ...fields,
        remember: ticked(this.#remember),
        daily: ticked(this.#daily),
        lang: this.#ownLanguage ?? "",
      },
      unticked: [...this.#controls.unticked],
      taken: this.#taken,
    });
  }

  #field(name: string): HTMLInputElement {
    return this.#form.elements.namedItem(name) as HTMLInputElement;
  }

  #fill(fields: Fields): void {
    for (const [name, value] of Object.entries(fields)) {
      const field = this.#form.elements.namedItem(name);
      if (field instanceof RadioNodeList) {
        // Setting the list's own `value` to "" does nothing in Chromium.
        const radio = [...field].find((each) => each.value === value);
        if (radio) radio.checked = true;
      } else if (FIELDS.includes(name)) this.#field(name).value = value;
    }
  }
}

// The Print dialog: the board's own puzzle or new ones, previewed, then handed to the browser.

import type { VariantKind } from "../../api/variants/types.js";
import { html, setText } from "../../element/dom.js";
import { Task } from "../../element/task.js";
import { setEnabled } from "../../element/widgets.js";
import { SIZES } from "../../sudoku/model/geometry.js";
import { isBlank } from "../../sudoku/model/grid-text.js";
import { KINDS, largestSizeOf } from "../../sudoku/variants/kinds.js";
import { classicIn, loadPuzzleIn } from "../board-puzzle.js";
import { byId, showOnly } from "../find.js";
import { worded } from "../language/markup.js";
import { onLanguageChange, reason, say } from "../language/words.js";
import { levelOptions } from "../options.js";
import type { Boards } from "../views.js";
import {
  type Batch,
  boardBatch,
  NewPuzzles,
  type PrintRecipe,
  SOLUTIONS_PER_SHEET,
} from "./batch.js";
import { type PerSheet, sheets } from "./sheet.js";

export class PrintDialog {
  readonly #dialog = byId("print", "dialog");
  readonly #form = byId("print-form", "form");
  readonly #size = byId("print-size", "select");
  readonly #kind = byId("print-kind", "select");
  readonly #level = byId("print-level", "select");
  readonly #preview = byId("print-preview", "div");
  readonly #status = byId("print-status", "p");
  readonly #button = byId("print-now", "button");
  /** That of the board which the dialog was opened on. */
  #state = "";
  /** The visitor's own choice. An empty board gives new puzzles too, but only for that once. */
  #prefersNew = false;
  #newPuzzles = new NewPuzzles();
  readonly #preparing = new Task({ signal: new AbortController().signal, redraw() {} });
  #batch: Batch | undefined;

  constructor() {
    this.#size.append(
      ...SIZES.map((size) => html("option", { value: size, selected: size === 9 })),
    );
    for (const kind of Object.keys(KINDS) as VariantKind[]) {
      this.#kind.append(worded("option", `sudoku-kind-${kind}`, { value: kind }));
    }
    this.#level.append(...levelOptions());
    this.#form.addEventListener("input", ({ target }) => {
      const { name, value } = target as HTMLInputElement;
      if (name === "source") this.#prefersNew = value === "new";
      this.#prepare();
    });
    this.#dialog.addEventListener("close", () => this.#preparing.stop());
    this.#button.addEventListener("click", () => this.#batch && print());
    onLanguageChange(() => this.#dialog.open && this.#prepare());
  }

  get batch(): Batch | undefined {
    return this.#batch;
  }

  open({ state, value }: Boards["sudoku"]): void {
    this.#state = state;
    const hasPuzzle = !isBlank(value) || !classicIn(state);
    byId("print-board", "input").disabled = !hasPuzzle;
    byId(hasPuzzle && !this.#prefersNew ? "print-board" : "print-new", "input").checked = true;
    this.#newPuzzles = new NewPuzzles();
    this.#dialog.showModal();
    this.#prepare();
  }

  #prepare(): void {
    this.#offerWhatCanBeMade();
    this.#show(undefined, say("site-print-making"));
    this.#preparing.start(
      ({ signal }) => this.#chosenBatch(signal),
      (batch) => this.#show(batch, batch.remark ?? summary(batch)),
      (error) => this.#show(undefined, reason(error)),
    );
  }

  #offerWhatCanBeMade(): void {
    const largest = largestSizeOf(this.#kind.value);
    for (const option of this.#size.options) {
      setText(option, say("sudoku-size-of", { size: option.value }));
      option.disabled = Number(option.value) > largest;
    }
    this.#size.value = `${Math.min(Number(this.#size.value), largest)}`;
    const isClassic = this.#kind.value === "classic" && this.#size.value === "9";
    for (const option of this.#level.options)
      option.disabled = option.value === "beginner" && !isClassic;
    if (this.#level.selectedOptions[0]?.disabled) this.#level.value = "easy";
  }

  async #chosenBatch(signal?: AbortSignal): Promise<Batch> {
    const choices = new FormData(this.#form);
    const source = `${choices.get("source")}`;
    showOnly(this.#form, "data-source", source);
    const perSheet = Number(choices.get("per-sheet")) as PerSheet;
    const options = { perSheet, solutions: choices.has("solutions"), signal };
    if (source === "board") {
      const puzzle = await loadPuzzleIn(this.#state);
      return boardBatch(puzzle, { ...options, progress: choices.has("progress") });
    }
    const recipe = {
      size: Number(choices.get("size")),
      kind: choices.get("kind"),
      level: choices.get("level"),
    };
    return this.#newPuzzles.batch(
      recipe as PrintRecipe,
      perSheet * Number(choices.get("sheets")),
      options,
    );
  }

  /** The preview is of the first sheet only, so it gives no solution away. */
  #show(batch: Batch | undefined, status: string): void {
    this.#batch = batch;
    setText(this.#status, status);
    setEnabled(this.#button, batch !== undefined);
    this.#preview.classList.toggle("stale", !batch);
    if (!batch) return;
    const { puzzles, perSheet } = batch;
    this.#preview.replaceChildren(...sheets(puzzles.slice(0, perSheet), perSheet, "portrait"));
  }
}

function summary({ puzzles, solutions, perSheet }: Batch): string {
  const pages =
    Math.ceil(puzzles.length / perSheet) + Math.ceil(solutions.length / SOLUTIONS_PER_SHEET);
  return say("site-print-pages", { count: pages });
}

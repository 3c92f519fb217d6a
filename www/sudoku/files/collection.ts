// Many puzzles as a list: stepping through it, filtering it by verdict, and solving it all.

import { messageOf } from "../../api/errors.js";
import { word } from "../../api/messages/wording.js";
import { csv } from "../../api/sudoku/collection-csv.js";
import {
  type Cut,
  type Items,
  join,
  type Part,
  runParts,
} from "../../api/sudoku/collection-parts.js";
import { CLASSIC } from "../../api/sudoku/geometry.js";
import type { Invalid } from "../../api/sudoku/text.js";
import { coreCount } from "../../api/workers/spawn.js";
import { clamp } from "../../element/clamp.js";
import { html, setAttributes, setText } from "../../element/dom.js";
import { download } from "../../element/export.js";
import { icons } from "../../element/icons.js";
import { pause, Task } from "../../element/task.js";
import { button, panel, setEnabled } from "../../element/widgets.js";
import type { SudokuModel } from "../model/model.js";
import { blankPosition, newPosition, type Position } from "../model/position.js";
import { action, ratingText } from "../words.js";
import { SkippedLines } from "./skipped-lines.js";
import { type Visit, Visits } from "./visits.js";

const KINDS = {
  all: "allPuzzles",
  unique: "withOne",
  multiple: "withSeveral",
  none: "withNone",
  invalid: "unreadable",
  unsolved: "unsolved",
} as const;

type Kind = keyof typeof KINDS;

/** The list shows the current puzzle and its neighbours. */
const LISTED = 5;

interface Ways {
  close(): void;
  /** Opens the text at a line that can't be read, if it is small enough to edit. */
  mend: ((message: string, line: number) => void) | undefined;
}

export class CollectionView {
  /** It keeps its size and its place, so that Next can be pressed again and again. */
  readonly pager: HTMLElement;
  readonly panel: HTMLElement;
  readonly visits: Visits;
  readonly #list = html("ol", { class: "steps puzzles", part: "steps", "data-name": "puzzles" });
  readonly #model: SudokuModel;
  readonly #texts: Cut;
  readonly #parts: Part[];
  readonly #items: Items;
  readonly #number = html("input", { type: "number", class: "field", "data-name": "puzzleNumber" });
  readonly #total = html("span", { class: "grow" });
  readonly #filter = html("select", { class: "field grow", "data-name": "filter" });
  readonly #rate = html("input", { type: "checkbox" });
  readonly #bar = html("progress", { "data-name": "solveAll", hidden: true });
  readonly #progress = html("p", { class: "muted", hidden: true });
  readonly #previous = this.#turner("previousPuzzle", icons.previous, -1);
  readonly #next = this.#turner("nextPuzzle", icons.next, 1);
  readonly #solve = button({
    label: "solveAll",
    control: "solve",
    onClick: () => this.#solveAll(),
  });
  readonly #save = button({
    label: "saveResults",
    control: "export",
    onClick: () => this.#saveCsv(),
  });
  #index = 0;
  /** The list is not drawn on every frame, since its puzzles take a search to find. */
  #isListed = false;
  #listedWith: Position | undefined;
  #wording = 0;
  readonly #solving: Task;
  readonly #mend: Ways["mend"];
  readonly #skipped: SkippedLines;
  readonly #caveat = html("p", { class: "muted", "data-label": "changesLeftOut" });

  /** With `earlier` visits, the board already shows what it should. */
  constructor(model: SudokuModel, texts: Cut, parts: Part[], earlier: Visit[], ways: Ways) {
    [this.#model, this.#texts, this.#parts, this.#items] = [model, texts, parts, join(parts)];
    this.#solving = new Task(model.shell);
    this.#mend = ways.mend;
    this.#skipped = new SkippedLines(model, this.#items.skipped());
    this.visits = new Visits(model, earlier);
    this.#filter.append(...Object.keys(KINDS).map((value) => html("option", { value })));
    this.#filter.addEventListener("change", () => this.#turnTo(this.#find(-1, 1)));
    setAttributes(this.#number, { min: 1, max: this.#items.length });
    this.#number.addEventListener("change", () => {
      this.#filter.value = "all";
      const index = Math.trunc(this.#number.valueAsNumber) - 1 || 0;
      this.#turnTo(clamp(index, 0, this.#items.length - 1));
    });
    const rateLabel = html("span", { "data-label": "rateAll" });
    this.pager = panel(
      "collection",
      ways.close,
      html("div", { class: "stepper" }, this.#previous, this.#number, this.#total, this.#next),
    );
    this.panel = html(
      "div",
      { class: "panel listed", part: "panel" },
      html("div", { class: "row", "data-answers-in-place": true }, this.#filter, this.#solve),
      html(
        "div",
        { class: "row", "data-answers-in-place": true },
        html("label", { class: "row grow", "data-control": "rating" }, this.#rate, rateLabel),
        this.#save,
      ),
      this.#bar,
      this.#progress,
      this.#caveat,
      this.#list,
      this.#skipped.element,
    );
    if (earlier[0]) this.#pointAt(clamp(earlier[0].index, 0, this.#items.length - 1));
    else this.#turnTo(0);
  }

  stop(): void {
    this.#solving.stop();
  }

  draw(): void {
    const model = this.#model;
    const counts = { all: this.#items.length, ...this.#items.counts() };
    setText(this.#total, model.say("ofCount", { count: counts.all }));
    for (const option of this.#filter.options) {
      const kind = option.value as Kind;
      setText(
        option,
        model.say("filterCount", { kind: model.say(KINDS[kind]), count: counts[kind] }),
      );
      option.disabled = counts[kind] === 0;
    }
    this.#solve.dataset.label = this.#solving.running ? "stop" : "solveAll";
    this.#bar.hidden = !this.#solving.running;
    this.#save.hidden = counts.unsolved + counts.invalid === counts.all;
    this.#skipped.draw();
    if (model.shell.wording !== this.#wording) this.#isListed = false;
    this.#wording = model.shell.wording;
    if (!this.#isListed || model.position !== this.#listedWith) this.#drawList();
  }

  #drawList(): void {
    const listed = [this.#index];
    const extend = (by: number, length: number) => {
      while (listed.length < length) {
        const index = this.#find(listed.at(by < 0 ? 0 : -1) as number, by);
        if (index === undefined) return;
        listed.splice(by < 0 ? 0 : LISTED, 0, index);
      }
    };
    extend(-1, LISTED / 2);
    extend(1, LISTED);
    extend(-1, LISTED);
    this.#isListed = true;
    this.#listedWith = this.#model.position;
    this.#caveat.hidden = !this.visits.all.some(({ position }) => position.provenance.edited);
    setEnabled(this.#previous, listed[0] !== this.#index);
    setEnabled(this.#next, listed.at(-1) !== this.#index);
    const hadFocus = this.#list.matches(":focus-within");
    this.#list.replaceChildren(...listed.map((index) => html("li", {}, this.#row(index))));
    if (hadFocus) this.#list.querySelector<HTMLElement>("[aria-current]")?.focus();
  }

  #row(index: number): HTMLElement {
    const model = this.#model;
    const item = this.#items.item(index);
    const { name, rating, lowerBound } = item as Partial<Exclude<typeof item, Invalid>>;
    const verdict = item.status === "unsolved" ? "" : model.say(KINDS[item.status]);
    const columns = [
      name ?? model.say("lineNumber", { line: item.line }),
      this.visits.workOn(index) ? model.say("changed") : verdict,
      rating === undefined ? "" : `${ratingText(model, rating)}${lowerBound ? "+" : ""}`,
    ];
    const attributes = { type: "button", "aria-current": index === this.#index && "true" };
    const row = html("button", attributes, ...columns.map((text) => html("span", {}, text)));
    row.addEventListener("click", () => this.#turnTo(index));
    return row;
  }

  #turner(label: "previousPuzzle" | "nextPuzzle", icon: string, by: number): HTMLElement {
    return button({ label, icon, onClick: () => this.#turnTo(this.#find(this.#index, by)) });
  }

  /** The nearest puzzle after or before `from` that the filter lets through. */
  #find(from: number, by: number): number | undefined {
    const kind = this.#filter.value as Kind;
    return this.#items.find(from, by, kind === "all" ? undefined : kind);
  }

  #pointAt(index: number): void {
    this.#index = index;
    this.#number.valueAsNumber = index + 1;
    this.#isListed = false;
  }

  #turnTo(index = this.#index): void {
    const model = this.#model;
    const item = this.#items.item(index);
    const isBad = item.status === "invalid";
    this.#pointAt(index);
    this.visits.open(index, isBad ? blankPosition() : newPosition(CLASSIC, item));
    const refusal = this.#items.refusal(index);
    if (!refusal) return;
    model.begin(() => () => {
      const text = word(messageOf(refusal), model.shell.language);
      const mend = () => this.#mend?.(text, item.line);
      return {
        text,
        tone: "bad",
        actions: [!!this.#mend && action(model, "mendText", "open", mend)],
      };
    });
  }

  /** Or stops, if it is under way. The parts that are done keep their verdicts. */
  async #solveAll(): Promise<void> {
    if (this.#solving.running) return this.stop();
    const model = this.#model;
    const start = performance.now();
    const onProgress = (fraction: number) => {
      const count = Math.round(fraction * this.#items.length);
      const rate = Math.round((1000 * count) / Math.max(performance.now() - start, 1));
      this.#bar.value = fraction;
      this.#progress.hidden = false;
      setText(this.#progress, model.say("solveProgress", { count, rate }));
      model.shell.redraw();
    };
    onProgress(0);
    const pass = { solve: true, rate: this.#rate.checked };
    const workers = coreCount();
    model.announce("");
    await this.#solving.start(
      ({ signal }) => runParts(this.#texts, this.#parts, pass, { workers, signal, onProgress }),
      () => model.announce(model.say("allDone")),
      (error) => model.announce(model.shell.reason(error)),
    );
    this.#isListed = false;
    model.shell.redraw();
  }

  async #saveCsv(): Promise<void> {
    setEnabled(this.#save, false);
    // Without a byte order mark, Excel garbles accents.
    const pieces = [new Blob(["\uFEFF"])];
    for (const piece of csv(this.#items)) {
      pieces.push(new Blob([piece]));
      await pause(0);
    }
    download("sudoku-results.csv", new Blob(pieces, { type: "text/csv" }));
    setEnabled(this.#save, true);
  }
}

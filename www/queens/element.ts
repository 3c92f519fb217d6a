import { codedError } from "../api/errors.js";
import { engine } from "../api/queens/engine.js";
import type { QueensStrategy } from "../api/queens/types.js";
import { oneOf } from "../element/attributes.js";
import { adoptEarlyProperties, BaseElement, define } from "../element/custom.js";
import { html } from "../element/dom.js";
import type { Listen } from "../element/events.js";
import { autosave } from "../element/saved-boards/autosave.js";
import { boardToSvg, treeToSvg } from "../element/search/figures.js";
import { SEARCH_ATTRIBUTES } from "../element/search/watcher.js";
import { SHELL_ATTRIBUTES, Shell } from "../element/shell.js";
import { pause } from "../element/task.js";
import { CONTROLS, MODES } from "./controls.js";
import { toSvg } from "./files/images.js";
import { type BoardShell, keys } from "./labels.js";
import { Explorer } from "./model/explorer.js";
import { type Layout, type Position, shownLayout } from "./model/position.js";
import {
  fromAttributes,
  POSITION_ATTRIBUTES,
  type Setting,
  toState,
  withSetting,
} from "./model/settings.js";
import { rememberTools, subjectOf } from "./saved/subject.js";
import { createWatcher } from "./search/script.js";
import { View, viewCss } from "./view/view.js";

/** The events of `<queens-board>`. They bubble. */
export interface QueensBoardEventMap {
  change: CustomEvent<{ value: number[] | null }>;
  statechange: CustomEvent<null>;
}

/** Boards far from the viewport are built one at a time, so that fifty don't stall the page. */
let lastTurn = Promise.resolve();

/**
 * `<queens-board>`: explores the layouts of n queens. Rows and columns count from 0.
 *
 * `n`, `value`, `layout`, `pinned` and `blocked` describe one position together, so a change to any
 * of these attributes shows what they all say. The properties change the position on show instead.
 *
 * On the board, the arrow keys move, Enter or Space uses the chosen tool, P pins, B blocks and
 * Delete clears. Shift and a click blocks. Above 32 queens, `+`, `-` and `0` zoom, and Page Up
 * and Page Down go from queen to queen.
 *
 * @tag queens-board
 *
 * @attr n - The number of queens, from 1 to 1,000,000. The default is 8, or the length of `value`.
 * @attr layout - The number of the layout to show, from 1: any up to n = 18, and the first 1,000 up to n = 32.
 * @attr value - The layout to show, as the queen's column in each row, `"1 3 0 2"`, or as rows, `".Q.. ...Q Q... ..Q."`. Up to n = 1,000.
 * @attr pinned - Squares that must hold a queen, each as row and column: `"0,0 3,4"`. Up to n = 1,000.
 * @attr blocked - Squares that must stay empty, written as for `pinned`.
 * @attr by-hand - The visitor places the queens, and no layout is shown. Those in `pinned` are placed already. Up to n = 32.
 * @attr {"explore" | "view" | "search"} mode - `explore` (the default), `view` for the board and its caption alone, or `search` for the search's player alone, up to n = 32.
 * @attr {"textbook" | "forward-check" | "fewest-first"} strategy - How the search picks what to try next. It is `textbook` by default.
 * @attr step - The number of steps after which the search is paused, 0 by default.
 * @attr {"auto" | "light" | "dark"} theme - `auto` (the default: follows the host's text colour), `light` or `dark`.
 * @attr controls - The controls to show, all by default, or `none`: `size` (the slider and its field), `step` (previous and next), `random`, `count` (Count and Stop), `pins` (pinning, blocking and placing by hand), `heat`, `browse` (the gallery and distinct layouts), `zoom` (above 32 queens), `menu` (the More button), and in the menu `watch` (the search), `answer` (Check my answer), `transform` (turn and flip), `export`, `share` (Copy link), `boards` (My boards) and `undo` (and redo). With `mode="search"`: `player` (its buttons), `strategy`, `tree`, `code`, `race` and `growth`.
 * @attr labels - JSON that replaces any of the board's words. See the `labels` property.
 * @attr share-url - Makes the menu offer a link: this address, with the board as its fragment.
 * @attr storage-key - Keeps My boards, the undo history and the settings, under this name.
 *
 * @fires {CustomEvent<{ value: number[] | null }>} change - `value` changed. `detail.value` is the new one.
 * @fires {CustomEvent<null>} statechange - `state` changed.
 *
 * @csspart frame - Everything but the alert.
 * @csspart board - The board.
 * @csspart square - A clear cell over each square, up to n = 32.
 * @csspart dark-squares - All the dark squares, as one SVG path.
 * @csspart queen - A queen, in SVG.
 * @csspart pinned - A pinned queen.
 * @csspart conflict - A pinned queen that is attacked, or on a blocked square.
 * @csspart conflicts - The lines between queens that attack each other.
 * @csspart attacked - The dots on squares that pins attack.
 * @csspart blocked - The crosses on blocked squares.
 * @csspart attacks - The squares that the queen under the pointer attacks.
 * @csspart rays - The lines of those attacks.
 * @csspart heat - A square of the heat map.
 * @csspart trial - The square under trial in a watched search.
 * @csspart candidates - The dots on the squares that the search has not ruled out.
 * @csspart next-row - The row that the search fills next.
 * @csspart spent-row - That row, once it has nothing left to try.
 * @csspart verdict - The box around the status line and its buttons.
 * @csspart status - The status line.
 * @csspart hint - The line of advice or progress under it.
 * @csspart progress - The progress bar.
 * @csspart button - Any button.
 * @csspart primary - The main button.
 * @csspart slider - A range input.
 * @csspart field - A number input.
 * @csspart menu - The list under the More button.
 * @csspart panel - The card of the gallery or of the search.
 * @csspart gallery - The list of thumbnails.
 * @csspart thumbnail - One of them.
 * @csspart player - The search's card. It is a `panel` too.
 * @csspart sentence - What the search says of its step.
 * @csspart tree - The tree of the search.
 * @csspart code - Its pseudocode and variables.
 * @csspart race - Two strategies side by side.
 * @csspart growth - The chart of their work, and its table.
 * @csspart faults - The list of what is wrong with an answer.
 * @csspart alert - The message about a bad attribute, or an engine that can't load.
 * @csspart saved-board - A row of My boards.
 * @csspart notice - A message about saving.
 *
 * @cssprop --nq-accent - Pins, attacks, the heat map and the primary button.
 * @cssprop --nq-on-accent - Text and queens on the accent colour.
 * @cssprop --nq-text - Text, and the queens unless `--nq-queen` is set.
 * @cssprop --nq-muted - Blocks and quiet text.
 * @cssprop --nq-surface - The background of buttons and panels.
 * @cssprop --nq-shade - The background of the tools and the pseudocode.
 * @cssprop --nq-line - Thin lines.
 * @cssprop --nq-danger - Queens in conflict.
 * @cssprop --nq-font - The font family.
 * @cssprop --nq-radius - The rounding of buttons and panels.
 * @cssprop --nq-board-size - The greatest width of the board, 560px by default.
 * @cssprop --nq-screen-height - The height that the board fits itself into on a small screen, 100svh by default.
 * @cssprop --nq-light-square - The colour of the light squares.
 * @cssprop --nq-dark-square - The colour of the dark squares.
 * @cssprop --nq-queen - The colour of the queens.
 */
export class QueensBoard extends BaseElement {
  /** @internal */
  static readonly observedAttributes = [
    ...POSITION_ATTRIBUTES,
    "by-hand",
    "mode",
    ...SEARCH_ATTRIBUTES,
    ...SHELL_ATTRIBUTES,
  ];

  declare addEventListener: Listen<QueensBoard, QueensBoardEventMap>;
  declare removeEventListener: Listen<QueensBoard, QueensBoardEventMap>;

  readonly #shell: BoardShell = new Shell(this, {
    engine,
    css: viewCss,
    keys,
    controls: CONTROLS,
    steps: [() => this.#build()],
    start: () => this.#start(),
    draw: () => this.#draw(),
    isSettled: () => this.#view !== undefined,
  });
  readonly #stage = html("div", { class: "stage" });
  readonly #side = html("div", { class: "side" });
  /** The properties that were set before the engine was ready. */
  readonly #early = new Map<Setting, unknown>();
  #explorer: Explorer | undefined;
  readonly #watcher = createWatcher(this.#shell, () => this.#explorer?.position);
  #view: View | undefined;
  #hasHadTurn = false;
  #announced: { layout: Layout | null; state: string } = { layout: null, state: "" };

  constructor() {
    super();
    this.#shell.frame.append(this.#stage, this.#side);
    adoptEarlyProperties(this);
  }

  /** The number of queens. A new one clears the pins and blocks. */
  get n(): number {
    return this.#get("n", ({ n }) => n) ?? Number(this.getAttribute("n") ?? 8);
  }

  set n(n: number) {
    this.#set("n", n);
  }

  /**
   * The `mode` attribute. It is also "search" while a link's search is on. The type that is read
   * leaves that out, so that programs written before it still compile.
   */
  get mode(): "explore" | "view" {
    if (this.#watcher.isMode) return "search" as never;
    return this.getAttribute("mode") === "view" ? "view" : "explore";
  }

  set mode(mode: "explore" | "view" | "search") {
    this.setAttribute("mode", mode ?? "explore");
  }

  /** How the search picks what to try next. Setting a bad name throws. */
  get strategy(): QueensStrategy {
    return this.#watcher.strategy as QueensStrategy;
  }

  set strategy(name: QueensStrategy) {
    this.#watcher.strategy = name;
  }

  /** How many steps the search has taken. Setting it pauses there, or at the end if that comes first. */
  get step(): number {
    return this.#watcher.step;
  }

  set step(steps: number) {
    this.#watcher.step = steps;
  }

  /** The layout on show, as the queen's column in each row, or `null` while there is none. */
  get value(): number[] | null {
    return this.#get("value", (position) => copy(shownLayout(position))) ?? null;
  }

  set value(layout: ArrayLike<number> | readonly string[] | null) {
    this.#set("value", layout);
  }

  /** The number of the layout on show, from 1, or `null` while that is not known. */
  get layout(): number | null {
    return this.#get("layout", ({ layout, place = -1 }) => layout && place + 1) || null;
  }

  set layout(number: number | null) {
    this.#set("layout", number);
  }

  /** The squares that must hold a queen. */
  get pinned(): [row: number, column: number][] {
    return this.#get("pinned", ({ pinned }) => structuredClone(pinned)) ?? [];
  }

  set pinned(squares: readonly (readonly [row: number, column: number])[]) {
    this.#set("pinned", squares);
  }

  /** The squares that must stay empty. */
  get blocked(): [row: number, column: number][] {
    return this.#get("blocked", ({ blocked }) => structuredClone(blocked)) ?? [];
  }

  set blocked(squares: readonly (readonly [row: number, column: number])[]) {
    this.#set("blocked", squares);
  }

  /** The whole board, as the text of its link, with the step in search mode. Bad text throws, and changes nothing. */
  get state(): string {
    if (this.#explorer && this.#watcher.isMode) return this.#watcher.link;
    return this.#get("state", toState) ?? "";
  }

  set state(text: string) {
    this.#set("state", text);
  }

  /** The `state` of each of My boards, newest first. It is empty until the engine has loaded. */
  get savedBoards(): string[] {
    return this.#explorer?.saving?.list().map(([, { state }]) => state) ?? [];
  }

  /** All the board's words, by key. Set any of them to replace it. `{name}` stands for a value. */
  get labels(): Record<string, string> {
    return this.#shell.labels;
  }

  set labels(replacements: Record<string, string> | string | null) {
    this.#shell.labels = replacements;
  }

  /** Takes back the last change. */
  undo(): void {
    this.#explorer?.undo();
  }

  /** Makes again the change that was last taken back. */
  redo(): void {
    this.#explorer?.redo();
  }

  /** The board as a plain SVG document, black on white, at its step in search mode. Throws above 1,000 queens. */
  toSVG(): string {
    const position = this.#explorer?.position;
    if (!position) throw codedError("not-initialized", "attribute-not-ready");
    const watcher = this.#watcher;
    if (watcher.isMode && watcher.run) return boardToSvg(this.#shell, watcher.settledRun);
    return toSvg(position, this.#shell.say("board", { n: position.n }));
  }

  /** The tree of the search at its step, as a plain SVG document. Throws if no search is on. */
  treeToSVG(): string {
    return treeToSvg(this.#shell, this.#watcher.settledRun);
  }

  /** @internal */
  connectedCallback(): void {
    this.#shell.connect();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#shell.disconnect();
  }

  /** @internal */
  attributeChangedCallback(name: string): void {
    if (SHELL_ATTRIBUTES.includes(name)) this.#shell.attributeChanged(name);
    else if (SEARCH_ATTRIBUTES.includes(name)) this.#watcher.attributeChanged(name);
    else if (name !== "mode") this.#explorer?.replace(fromAttributes(this.#shell));
    else {
      this.#watcher.close();
      this.#shell.readAttribute(name, (mode) => oneOf(mode ?? "explore", MODES));
    }
  }

  #get<Value>(name: Setting, read: (position: Position) => Value): Value | undefined {
    return this.#explorer ? read(this.#explorer.position) : (this.#early.get(name) as Value);
  }

  #set(name: Setting, value: unknown): void {
    if (this.#explorer) {
      const position = withSetting(this.#explorer.position, name, value);
      // A good value ends the complaint about the one before it, and about a number past the end.
      for (const mended of [name, "layout"]) this.#shell.readAttribute(mended, () => {});
      const explorer = this.#explorer;
      const open = () => explorer.open(explorer.saving?.withNotes(position) ?? position);
      if (name === "state") this.#watcher.follow(value as string, open);
      else explorer.replace(position);
    } else {
      if (name === "state") this.#early.clear();
      this.#early.set(name, value);
    }
  }

  #start(): void {
    const shell = this.#shell;
    if (!this.#explorer) {
      let position = fromAttributes(shell);
      for (const name of ["state", ...POSITION_ATTRIBUTES] as const) {
        if (!this.#early.has(name)) continue;
        shell.readAttribute(name, () => {
          position = withSetting(position, name, this.#early.get(name));
          if (name === "state") this.#watcher.follow(this.#early.get(name) as string, () => {});
        });
      }
      this.#explorer = new Explorer(shell, position, () => this.#announce());
      lastTurn = lastTurn.then(() => this.#takeTurn());
    }
    shell.signal.addEventListener("abort", () => {
      this.#watcher.close();
      this.#view?.close();
    });
    const explorer = this.#explorer;
    explorer.complete();
    this.#announce();
    autosave(shell, subjectOf(shell, explorer, this.#watcher), explorer, ({ memos }) => {
      rememberTools(explorer, memos);
      this.#watcher.remember(memos);
    });
  }

  async #takeTurn(): Promise<void> {
    this.#hasHadTurn = true;
    this.#shell.redraw();
    await pause(40);
  }

  #build(): void {
    if (!this.#explorer || !(this.#shell.near || this.#hasHadTurn)) return;
    this.#view ??= new View(this.#shell, this.#explorer, this.#watcher, this.#stage, this.#side);
  }

  #draw(): void {
    const shell = this.#shell;
    this.#watcher.tick();
    const interactive = this.getAttribute("mode") !== "view" && !this.#watcher.isAlone;
    const hasControls = interactive && CONTROLS.some((name) => shell.shows(name));
    shell.frame.classList.toggle("bare", !hasControls && !this.#watcher.isOn);
    this.#view?.draw(interactive);
    this.#explorer?.saving?.memos.writeSoon();
  }

  #announce(): void {
    const before = this.#announced;
    const layout = this.#get("value", shownLayout) ?? null;
    const state = this.#get("state", toState) ?? "";
    this.#announced = { layout, state };
    if (!isSame(layout, before.layout)) {
      // A million columns are copied only if someone looks.
      this.#shell.emit("change", {
        get value() {
          return copy(layout);
        },
      });
    }
    if (before.state && state !== before.state) this.#shell.emit("statechange", null);
  }
}

function copy(layout: Layout | null): number[] | null {
  return layout && [...layout];
}

function isSame(a: Layout | null, b: Layout | null): boolean {
  if (a === b || !a || !b) return a === b;
  return a.length === b.length && a.every((column, row) => column === b[row]);
}

define("queens-board", QueensBoard);

declare global {
  interface HTMLElementTagNameMap {
    "queens-board": QueensBoard;
  }
}

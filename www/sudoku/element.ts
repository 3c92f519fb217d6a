import { engine } from "../api/sudoku/engine.js";
import type { SudokuStrategy } from "../api/sudoku/search.js";
import { oneOf } from "../element/attributes.js";
import { adoptEarlyProperties, BaseElement, define } from "../element/custom.js";
import type { Listen } from "../element/events.js";
import { autosave } from "../element/saved-boards/autosave.js";
import { boardToSvg, treeToSvg } from "../element/search/figures.js";
import { SEARCH_ATTRIBUTES } from "../element/search/watcher.js";
import { SHELL_ATTRIBUTES, Shell } from "../element/shell.js";
import { CONTROLS, MODES, type Mode } from "./controls.js";
import { Files } from "./files/files.js";
import { toSvg } from "./files/svg.js";
import { keys, type Label } from "./labels.js";
import { SudokuModel } from "./model/model.js";
import { isEmpty } from "./model/position.js";
import { Source } from "./model/source.js";
import { Daily } from "./play/daily.js";
import { DIFFICULTIES } from "./play/levels.js";
import { startNewGame } from "./play/new-puzzle.js";
import { rememberPlace, rememberSettings } from "./saved/memos.js";
import { subjectOf } from "./saved/subject.js";
import { createWatcher } from "./search/script.js";
import { KitDemand } from "./variants/demand.js";
import { View, viewCss } from "./view/view.js";

/** The events of `<sudoku-board>`. They bubble. */
export interface SudokuBoardEventMap {
  change: CustomEvent<{ value: string }>;
  solved: CustomEvent<{ solution: string }>;
  statechange: CustomEvent<null>;
}

/**
 * A Sudoku to solve, to play or to look at.
 *
 * The grid is one tab stop. Arrows, Home and End move, digits write, and 0, a dot, Space, Delete and
 * Backspace erase. Ctrl+Z and Ctrl+Y undo and redo. H gives a hint, a stage at a time, and
 * at last applies it. Shift with an arrow, or a drag, selects several cells. In a game, P turns
 * pencil marks on and off, and Shift with a digit makes one. Z, X, C and V open the solver's tools.
 *
 * @tag sudoku-board
 *
 * @attr puzzle - The puzzle, in any form that `sudoku.parse` reads, or with the add-on `variants.parse`. Without it, the element's text is read.
 * @attr {"solve" | "play" | "view" | "search"} mode - `solve` (the default) edits, diagnoses and solves the clues. `play` locks them, and makes a puzzle if given none. `view` shows the grid alone, and `search` the search's player alone.
 * @attr {"textbook" | "fewest-first" | "propagate"} strategy - How the search picks what to try next. It is `textbook` by default.
 * @attr step - The number of steps after which the search is paused, 0 by default.
 * @attr daily - Plays the puzzle of the visitor's day, or of the date that is its value, such as `2027-03-01`. It is the same for everyone.
 * @attr {"beginner" | "easy" | "medium" | "hard" | "expert" | "diabolical"} level - The level of the daily puzzle, or of the one that `play` makes when given none, and the first choice under New puzzle. It is `medium` by default.
 * @attr {"auto" | "light" | "dark"} theme - `auto` (the default) follows the colour of the host's text.
 * @attr controls - The controls to show, all by default, or `none`: `pad` (the digits), `solve`, `clear`, `undo` (and redo), `examples`, `diagnose` (repairs, and stepping through solutions), `reveal` (one cell), `hint`, `walkthrough`, `watch` (the search), `answer` (Check my answer), `rating`, `new` (New puzzle), `play` (Play this one, and Edit the clues), `pencil`, `check`, `tools` (corner marks, colours, and the digit first), `timer` (and Pause), `open` (files and text), `scan` (pictures, with the photo add-on), `variants` (other sizes and kinds, with the variants add-on), `set` (the setter's editor and aids), `export` (copy, download, SVG), `share` (Copy link), `boards` (My boards), `menu` (the More button). With `mode="search"`: `player` (its buttons), `strategy`, `tree`, `code`, `race` and `growth`.
 * @attr labels - Replacements for the board's words, as JSON. The `labels` property lists them all.
 * @attr share-url - Offers "Copy link": this URL, with the board as its fragment.
 * @attr storage-key - Keeps My boards, the undo history and the settings, under this name. Without it nothing is stored.
 *
 * @fires {CustomEvent<{ value: string }>} change - `value` has changed.
 * @fires {CustomEvent<{ solution: string }>} solved - The visitor has completed the grid, or pressed Solve outside a game.
 * @fires {CustomEvent<null>} statechange - `state` has changed, other than by the timer.
 *
 * @csspart frame - The whole board.
 * @csspart grid - The cells.
 * @csspart cell - Each cell.
 * @csspart clue - A cell with a clue.
 * @csspart entry - A cell with the player's digit.
 * @csspart answer - A cell with the solver's digit.
 * @csspart selected - A cell that takes the next digit.
 * @csspart clash - A cell whose digit is twice in a row, column or box, or breaks a rule.
 * @csspart suspect - A clue that may be mistaken.
 * @csspart wrong - An entry that a check has found wrong.
 * @csspart open - A cell on which the solutions differ.
 * @csspart marks - A cell with pencil marks.
 * @csspart empty - A cell with nothing in it.
 * @csspart peer - In a game, a cell in the selected cell's row, column or box.
 * @csspart twin - A cell with the digit that is lit up.
 * @csspart area - A cell in a house that a hint, a step or the search is looking at.
 * @csspart key - A cell of a step's pattern, or the search's latest placement.
 * @csspart target - A cell that a step changes.
 * @csspart current - The cell that the search is trying.
 * @csspart stuck - The cell at which the search has met a dead end.
 * @csspart own - A digit that the visitor has picked out as their own.
 * @csspart spare - A clue that the puzzle can do without.
 * @csspart rules - The title, the setter and the rules in words.
 * @csspart tools - The row of the solver's tools.
 * @csspart coordinates - The numbers of the rows, and of the columns, during a hint.
 * @csspart caption - The line under the grid, with the name, the rating and the timer.
 * @csspart pad - The digit pad.
 * @csspart digit - Each key of the pad.
 * @csspart toolbar - The row of main controls.
 * @csspart verdict - The box around the status line and its buttons.
 * @csspart status - The status line.
 * @csspart button - Each button.
 * @csspart primary - The one button that is offered first.
 * @csspart menu - The list that More opens.
 * @csspart panel - The card of a walkthrough, a search, a new puzzle or a file.
 * @csspart steps - The walkthrough's list.
 * @csspart player - The search's card. It is a `panel` too.
 * @csspart sentence - What the search says of its step.
 * @csspart tree - The tree of the search.
 * @csspart code - Its pseudocode and variables.
 * @csspart race - Two strategies side by side.
 * @csspart growth - The chart of their work, and its table.
 * @csspart faults - The list of what is wrong with an answer.
 * @csspart alert - The message about a bad attribute, or an engine that can't load.
 * @csspart saved-board - A row of My boards.
 * @csspart notice - A message about saved boards.
 *
 * @cssprop --nq-accent - Entries, the selection and the primary button.
 * @cssprop --nq-on-accent - Text on the accent colour.
 * @cssprop --nq-text - Clues, box borders and text.
 * @cssprop --nq-muted - Pencil marks and quiet text.
 * @cssprop --nq-surface - The background of cells and buttons.
 * @cssprop --nq-shade - The background of the digit pad and of a cell's peers.
 * @cssprop --nq-line - Thin lines.
 * @cssprop --nq-danger - Clashes and mistakes.
 * @cssprop --nq-font - The font family.
 * @cssprop --nq-radius - The rounding of buttons and panels.
 * @cssprop --nq-board-size - The greatest width of the grid, 560px by default.
 * @cssprop --nq-screen-height - The height that the board fits itself into on a small screen, 100svh by default.
 */
export class SudokuBoard extends BaseElement {
  /** @internal */
  static readonly observedAttributes = [
    "puzzle",
    "mode",
    "daily",
    "level",
    ...SEARCH_ATTRIBUTES,
    ...SHELL_ATTRIBUTES,
  ];

  declare addEventListener: Listen<SudokuBoard, SudokuBoardEventMap>;
  declare removeEventListener: Listen<SudokuBoard, SudokuBoardEventMap>;

  readonly #shell: Shell<Label> = new Shell(this, {
    engine,
    css: viewCss,
    keys,
    controls: CONTROLS,
    steps: [() => this.#buildView(), () => this.#view.drawClues()],
    start: () => this.#start(),
    draw: () => this.#draw(),
    isSettled: () => this.#isSettled(),
  });
  readonly #model = new SudokuModel(this.#shell, createWatcher);
  readonly #source = new Source(this.#model);
  readonly #daily = new Daily(this.#model, () => this.#source.markup !== "");
  readonly #files = new Files(this.#model);
  readonly #kit = new KitDemand(this.#shell, () => this.#source.catchUp());
  #builtView: View | undefined;
  #hasAskedForPuzzle = false;

  constructor() {
    super();
    // The element's text may be parsed, or replaced, long after the element is made.
    const observer = new MutationObserver(() => this.#source.catchUp());
    observer.observe(this, { childList: true, characterData: true, subtree: true });
    this.#readMode();
    adoptEarlyProperties(this);
  }

  /** The `puzzle` attribute. */
  get puzzle(): string {
    return this.getAttribute("puzzle") ?? "";
  }

  set puzzle(text: string) {
    this.setAttribute("puzzle", text ?? "");
  }

  /**
   * The mode in force. On a board whose attribute is "solve", it is "play" too while a visitor plays,
   * and "search" while a link's search is on. The type that is read leaves out "search", so that
   * programs written before it still compile.
   */
  get mode(): "solve" | "play" | "view" {
    this.#source.catchUp();
    return (this.#model.watcher.isMode ? "search" : this.#model.mode) as never;
  }

  set mode(mode: "solve" | "play" | "view" | "search") {
    this.setAttribute("mode", mode ?? "solve");
    // During the upgrade, no callback tells of a changed attribute.
    this.#readMode();
  }

  /** How the search picks what to try next. Setting a bad name throws. */
  get strategy(): SudokuStrategy {
    return this.#model.watcher.strategy as SudokuStrategy;
  }

  set strategy(name: SudokuStrategy) {
    this.#model.watcher.strategy = name;
  }

  /** How many steps the search has taken. Setting it pauses there, or at the end if that comes first. */
  get step(): number {
    return this.#model.watcher.step;
  }

  set step(steps: number) {
    this.#model.watcher.step = steps;
  }

  /**
   * The clues and entries, as a character for each cell with "." for an empty one. It may be set to
   * any text that holds one puzzle, and throws for other text. Bare cells keep a variant's rules. In
   * a game, a value that keeps the clues sets the entries.
   */
  get value(): string {
    this.#source.catchUp();
    return this.#model.value;
  }

  set value(text: string) {
    this.#source.set("value", `${text ?? ""}`);
  }

  /**
   * The whole board as the text of its link, with the step in search mode, or "" until the engine has loaded. Setting it can
   * be undone. Bad text throws, and changes nothing.
   */
  get state(): string {
    return this.#source.state;
  }

  set state(text: string) {
    this.#source.set("state", text);
  }

  /** The `state` of each of My boards, newest first. It is empty until the engine has loaded. */
  get savedBoards(): string[] {
    return this.#model.saving?.list().map(([, { state }]) => state) ?? [];
  }

  /** All of the board's words. Set it to an object with the entries to replace. */
  get labels(): Record<string, string> {
    return this.#shell.labels;
  }

  set labels(replacements: Record<string, string>) {
    this.#shell.labels = replacements;
  }

  /** Puts the focus on the selected cell, so that the board takes keys. */
  override focus(options?: FocusOptions): void {
    this.#view.focus(options);
  }

  /** Takes back the last move, if there is one. */
  undo(): void {
    this.#model.undo();
  }

  /** Makes the last undone move again, if there is one. */
  redo(): void {
    this.#model.redo();
  }

  /** The grid as a plain SVG document, black on white, at its step in search mode. */
  toSVG(): string {
    this.#source.catchUp();
    const { watcher } = this.#model;
    return watcher.isMode && watcher.run
      ? boardToSvg(this.#shell, watcher.settledRun)
      : toSvg(this.#model);
  }

  /** The tree of the search at its step, as a plain SVG document. Throws if no search is on. */
  treeToSVG(): string {
    this.#source.catchUp();
    return treeToSvg(this.#shell, this.#model.watcher.settledRun);
  }

  /** @internal */
  connectedCallback(): void {
    this.#source.catchUp();
    this.#shell.connect();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#shell.disconnect();
  }

  /** @internal */
  attributeChangedCallback(name: string): void {
    if (name === "puzzle") this.#source.catchUp();
    else if (name === "mode" || name === "daily") this.#readMode();
    else if (name === "level") this.#readLevel();
    else if (SEARCH_ATTRIBUTES.includes(name)) this.#model.watcher.attributeChanged(name);
    else this.#shell.attributeChanged(name);
    if (["daily", "level", "puzzle"].includes(name)) this.#daily.follow();
  }

  get #view(): View {
    return this.#buildView();
  }

  #buildView(): View {
    this.#builtView ??= new View(this.#model, this.#files);
    return this.#builtView;
  }

  #readMode(): void {
    let mode: Mode = this.hasAttribute("daily") ? "play" : "solve";
    this.#shell.readAttribute("mode", (value) => {
      mode = oneOf(value ?? mode, MODES);
    });
    this.#model.hostMode = mode;
  }

  #readLevel(): void {
    this.#shell.readAttribute("level", (value) => {
      this.#model.hostLevel = oneOf(value ?? "medium", DIFFICULTIES);
      this.#model.settings.level = undefined;
    });
  }

  #draw(): void {
    const model = this.#model;
    this.#kit.follow(
      this.#source.needsKit || (model.started && (!model.rulebook || model.isEditing)),
    );
    this.#daily.cover();
    const isGiven = this.#source.markup !== "" || this.hasAttribute("daily");
    const wantsPuzzle = model.mode === "play" && isEmpty(model.position) && !isGiven;
    if (wantsPuzzle && model.started && this.#shell.near && !this.#hasAskedForPuzzle)
      startNewGame(model, false);
    // Once is enough: a visitor who stops it has New puzzle.
    this.#hasAskedForPuzzle =
      wantsPuzzle && model.started && (this.#hasAskedForPuzzle || this.#shell.near);
    model.watcher.tick();
    this.#view.draw();
    model.saving?.memos.writeSoon();
  }

  #isSettled(): boolean {
    const model = this.#model;
    const isMaking =
      this.#daily.isOpening || (model.mode === "play" && model.busy && isEmpty(model.position));
    return model.started && model.rulebook !== undefined && !this.#source.needsKit && !isMaking;
  }

  #start(): void {
    this.#hasAskedForPuzzle = false;
    this.#source.catchUp();
    const model = this.#model;
    model.started = true;
    this.#shell.signal.addEventListener("abort", () => model.stop());
    addEventListener("beforeprint", () => this.#view.drawForPrint(), {
      signal: this.#shell.signal,
    });
    const given = model.position;
    const subject = subjectOf(model, this.#source);
    autosave(this.#shell, subject, model, (saving) => {
      rememberSettings(model, saving.memos);
      rememberPlace(model, saving.memos);
      model.watcher.remember(saving.memos);
      this.#files.remember(saving);
      this.#daily.remember(saving.memos);
    });
    this.#daily.start(model.position === given && !isEmpty(given));
    for (const move of model.heldMoves.splice(0)) move();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "sudoku-board": SudokuBoard;
  }
}

define("sudoku-board", SudokuBoard);

// One board's state: its positions past and present, the selected cell, and what it is busy with.

import type { Geometry } from "../../api/sudoku/geometry.js";
import type { DetailedSnapshot } from "../../api/sudoku/search.js";
import type { Difficulty } from "../../api/sudoku/types.js";
import type { WorkOptions } from "../../api/workers/options.js";
import { clamp } from "../../element/clamp.js";
import { History, type Moment } from "../../element/history.js";
import type { Values } from "../../element/labels.js";
import type { Autosave } from "../../element/saved-boards/autosave.js";
import type { Watcher } from "../../element/search/watcher.js";
import type { Shell } from "../../element/shell.js";
import { Task } from "../../element/task.js";
import type { Mode } from "../controls.js";
import type { Label } from "../labels.js";
import { Analysis } from "./analysis.js";
import { cellCount } from "./cells.js";
import { isFull } from "./grid-text.js";
import { Pen } from "./pen.js";
import { blankPosition, type Position, samePosition, samePuzzle, written } from "./position.js";
import { type Rulebook, variantRules } from "./rulebook.js";
import type { Action, Activity, Scene } from "./scene.js";
import { type Aid, CLASSIC_RECIPE, defaultSettings, type Recipe } from "./settings.js";

export class SudokuModel {
  readonly shell: Shell<Label>;
  /** Only the model changes it, but for its `onChange`. */
  readonly history = new History(blankPosition());
  readonly settings = defaultSettings();
  readonly pen: Pen = new Pen(this);
  readonly watcher: Watcher<DetailedSnapshot>;
  /** It is there if the host has given a `storage-key`. */
  saving: Autosave<Position> | undefined;
  /** Whether the engine has loaded. Until then nothing may call it. */
  started = false;
  /** Moves that wait for that. */
  readonly heldMoves: (() => void)[] = [];
  /** The cell with the cursor. */
  selected = 0;
  /** The cells of a selection of several, in the order in which they were picked. */
  picked: number[] = [];
  zoomed = false;
  /** Whether the visitor has opened the setter's editor. */
  editing = false;
  /** Outside the editor, they last only as long as the board that they were asked for. */
  aids = new Set<Aid>();
  /** The scene that was last drawn, which says what keys and taps do. */
  drawn: Scene = { text: "" };
  /** Whether the visitor has come to the grid yet. Until then nothing is highlighted. */
  touched = false;
  /** A digit that a player has asked to see, by pressing it on a clue. */
  spotlight = 0;
  /** Whether the selection is where typing left it, just after the cell that was typed in. */
  movedOn = false;
  /** The clock stands still and the grid is hidden. */
  paused = false;
  /** The `level` attribute. */
  hostLevel: Difficulty = "medium";
  /** Offers the day's puzzle, on a daily board that shows another. */
  dailyAction: () => Action | false = () => false;
  #notice = { text: "", language: "" };
  #hostMode: Mode = "solve";
  #analysis: Analysis | undefined;
  #activity: { scene: () => Scene | undefined; life: AbortController } | undefined;

  constructor(
    shell: Shell<Label>,
    createWatcher: (model: SudokuModel) => Watcher<DetailedSnapshot>,
  ) {
    this.shell = shell;
    this.watcher = createWatcher(this);
  }

  get position(): Position {
    return this.history.present;
  }

  /** A passing remark, which follows the status line until the next move, or another language. */
  get notice(): string {
    return this.#notice.language === this.shell.language ? this.#notice.text : "";
  }

  get geometry(): Geometry {
    return this.position.geometry;
  }

  get value(): string {
    return written(this.position);
  }

  /** The `mode` attribute. From "solve" a visitor may start a game, and leave it again. */
  get hostMode(): Mode {
    return this.#hostMode;
  }

  set hostMode(mode: Mode) {
    this.#change(() => {
      this.#hostMode = mode;
      // The attribute that a board starts with must not undo a `state` that was set early.
      if (this.started) this.history.amend({ ...this.position, playing: false });
    });
  }

  get mode(): Mode {
    return this.#hostMode === "solve" && this.position.playing ? "play" : this.#hostMode;
  }

  /** Whether the host shows a grid that the visitor can't change. */
  get isReadOnly(): boolean {
    return this.mode === "view" || this.mode === "search";
  }

  get offersVariants(): boolean {
    return variantRules.available && this.shell.shows("variants");
  }

  get recipe(): Recipe {
    const { size, kind, level = this.hostLevel, symmetry } = this.settings;
    return { ...(this.offersVariants ? { size, kind } : CLASSIC_RECIPE), level, symmetry };
  }

  get isEditing(): boolean {
    return this.editing && this.mode === "solve" && this.offersVariants && this.shell.shows("set");
  }

  /** The cells that take the next digit. */
  get selection(): number[] {
    return this.picked.length > 0 ? this.picked : [this.selected];
  }

  /** Whether the grid shows something that is not there to be written on. */
  get locked(): boolean {
    const isCovered = this.paused || this.watcher.isOn || Boolean(this.scene?.locked);
    return isCovered || (this.started && !this.rulebook);
  }

  /** Whether the last move was a keystroke, so that another may well follow. */
  get typing(): boolean {
    return this.position.typedAt !== undefined;
  }

  /** What the engines know about the present puzzle. */
  get analysis(): Analysis {
    this.#analysis ??= new Analysis(this.position, this);
    return this.#analysis;
  }

  /** A variant has none until the add-on is ready. */
  get rulebook(): Rulebook | undefined {
    return this.analysis.rulebook;
  }

  /** Whether the clues and entries make a whole, correct grid. */
  get complete(): boolean {
    return this.started && isFull(this.value) && this.analysis.accepts(this.value);
  }

  /** Whether an activity is in progress, which may have nothing to show yet. */
  get busy(): boolean {
    return this.#activity !== undefined || this.watcher.isOn;
  }

  /** The scene of the activity in progress. */
  get scene(): Scene | undefined {
    return this.#activity?.scene();
  }

  /** The activity's scene, which may be newer than the one that was drawn. */
  get onShow(): Scene {
    return this.scene ?? this.drawn;
  }

  /** A position's clock, if it is a game. */
  clockOf({ playing, clock }: Position): Position["clock"] | undefined {
    return this.#hostMode === "play" || playing ? clock : undefined;
  }

  say(label: Label, values?: Values): string {
    return this.shell.say(label, values);
  }

  announce(text: string): void {
    this.#notice = { text, language: this.shell.language };
    this.shell.redraw();
  }

  select(cell: number): void {
    this.pick([], cell);
  }

  pick(cells: number[], cursor = cells.at(-1) ?? this.selected): void {
    this.picked = [...new Set(cells)];
    this.selected = this.#nearestCell(cursor);
    this.touched = true;
    this.movedOn = false;
    this.spotlight = 0;
    this.shell.redraw();
  }

  /** Starts another board. Unless that is `undoable`, the one on show leaves the history. */
  load(position: Position, undoable = true): void {
    this.#enter(position, undoable ? "start" : "swap");
  }

  /** The same, with no way back to any earlier board but My boards. */
  loadAfresh(position: Position): void {
    this.#enter(position, "startAfresh");
  }

  /** The host's move, which unlike the visitor's solves nothing. */
  advance(position: Position): void {
    const next = { ...position, typedAt: undefined };
    this.#change(() => this.history[this.started ? "push" : "amend"](next));
  }

  restore(moments: Moment<Position>[], at: number): void {
    this.#change(() => this.history.restore(moments, at));
  }

  /** The visitor's move. `typedAt` is its cell, if it was a keystroke. */
  move(position: Position, typedAt?: number): void {
    if (samePosition(position, this.position)) return;
    const before = this.value;
    this.#change(() => this.history.push({ ...position, typedAt }));
    if (this.value !== before && this.complete) this.shell.emit("solved", { solution: this.value });
  }

  /** A change that is not worth an undo of its own, such as showing another solution. */
  amend(position: Position): void {
    this.#change(() => this.history.amend(position));
  }

  undo(): void {
    if (!this.history.canUndo) return;
    this.selected = this.position.typedAt ?? this.selected;
    this.#change(() => this.history.undo());
  }

  redo(): void {
    if (!this.history.canRedo) return;
    this.#change(() => this.history.redo());
    this.selected = this.position.typedAt ?? this.selected;
  }

  begin(activity: Activity): void {
    this.end();
    this.paused = false;
    const life = new AbortController();
    this.#activity = { life, scene: activity(life.signal) };
  }

  /** Ends the activity in progress and its work, or a search that the visitor opened. */
  end(): void {
    if (this.busy) this.drawn = { text: "" };
    this.watcher.close();
    this.#activity?.life.abort();
    this.#activity = undefined;
    this.announce("");
  }

  /** An activity that waits for a worker. A failure is told in the status line. */
  wait<T>(label: Label, run: (work: WorkOptions) => Promise<T>, use: (result: T) => void): void {
    this.begin((ended) => {
      const task = new Task(this.shell);
      ended.addEventListener("abort", () => task.stop());
      task.start(
        run,
        (result) => {
          this.end();
          use(result);
        },
        (error) => {
          this.end();
          this.announce(this.shell.reason(error));
        },
      );
      const stop = () => ({ text: this.say("stop"), onClick: () => this.end() });
      return () => (task.slow ? { text: this.say(label), actions: [stop()] } : undefined);
    });
  }

  /** Stops all work, as the element has left the page. */
  stop(): void {
    this.end();
    this.#forgetAnalysis();
  }

  #enter(position: Position, way: "start" | "swap" | "startAfresh"): void {
    this.selected = 0;
    this.picked = [];
    this.touched = false;
    this.#change(() => this.history[way]({ ...position, typedAt: undefined }));
  }

  #nearestCell(cell: number): number {
    return clamp(cell, 0, cellCount(this.geometry) - 1);
  }

  #forgetAnalysis(): void {
    this.#analysis?.stop();
    this.#analysis = undefined;
  }

  #change(travel: () => void): void {
    const [before, wasInGame] = [this.position, this.clockOf(this.position)];
    travel();
    if (!this.#analysis?.isOf(this.position)) this.#forgetAnalysis();
    if (this.position.clock !== before.clock && !this.editing) this.aids.clear();
    this.movedOn = this.paused = false;
    this.selected = this.#nearestCell(this.selected);
    if (this.geometry.size !== before.geometry.size) [this.picked, this.zoomed] = [[], false];
    this.end();
    if (!this.started) return;
    const stateChanged =
      this.clockOf(this.position) !== wasInGame || !samePuzzle(this.position, before);
    if (this.value !== written(before)) this.shell.emit("change", { value: this.value });
    if (stateChanged) this.shell.emit("statechange", null);
  }
}

// The position on show, its history, and the moves that have to find a layout.

import { codedError } from "../../api/errors.js";
import type { WorkOptions } from "../../api/workers/options.js";
import { History, type Moment } from "../../element/history.js";
import type { Autosave } from "../../element/saved-boards/autosave.js";
import { pause, Task } from "../../element/task.js";
import type { BoardShell, Label } from "../labels.js";
import {
  type Found,
  findAtOnce,
  findByPlace,
  findLast,
  findNeighbour,
  findOpening,
  findRandom,
} from "./find.js";
import { LARGEST, mayTakeAnyTime } from "./limits.js";
import {
  blank,
  type Constraint,
  hasConstraints,
  isFinished,
  keepsWork,
  type Position,
  toggled,
} from "./position.js";
import type { Square } from "./square.js";
import { Statistics } from "./statistics.js";

/** Finding a layout may take any time, and gets this long unasked. */
const PATIENCE_MILLISECONDS = 4000;

/** The moves of one drag share a name, and are undone together. */
type Drag = "size" | "scrub";

/** The visitor's choices that are no part of the position. */
export interface Tools {
  constraint: Constraint;
  heat: boolean;
}

export class Explorer {
  /** Only the explorer changes it, but for its `onChange`. */
  readonly history: History<Position>;
  readonly tools: Tools = { constraint: "pinned", heat: false };
  /** It is there if the host has given a `storage-key`. */
  saving: Autosave<Position> | undefined;
  readonly seeking: Task;
  readonly statistics: Statistics;
  /** A remark on the last action. It lasts until the next move. */
  note: Label | undefined;
  readonly #shell: BoardShell;
  readonly #onChange: () => void;
  #drag: Drag | undefined;
  /** What is being sought, so that a further key press can add to it. */
  #goal: { place?: number; steps?: number } = {};

  constructor(shell: BoardShell, first: Position, onChange: () => void) {
    this.#shell = shell;
    this.history = new History(first);
    this.#onChange = onChange;
    this.seeking = new Task(shell);
    this.statistics = new Statistics(shell, first, (place) => this.#amend({ place }));
  }

  get position(): Position {
    return this.history.present;
  }

  /** The place that is being sought, or else the one on show. */
  get place(): number | undefined {
    return (this.seeking.running ? this.#goal.place : undefined) ?? this.position.place;
  }

  /** A move on the board that is on show. */
  go(position: Position, drag?: Drag): void {
    if (position === this.position) return;
    this.#travel(() => {
      if (drag && drag === this.#drag) this.history.amend(position);
      else this.history.push(position);
    }, drag);
  }

  /** Starts another board. */
  open(position: Position, drag?: Drag): void {
    this.#travel(() => this.history.start(position), drag);
  }

  /** A move, unless it would sweep away what the visitor has placed. That stays a board of its own. */
  replace(position: Position, drag?: Drag): void {
    if (keepsWork(position, this.position)) this.go(position, drag);
    else this.open(position, drag);
  }

  restore(moments: Moment<Position>[], at: number): void {
    this.#travel(() => this.history.restore(moments, at));
  }

  undo(): void {
    if (this.history.canUndo) this.#travel(() => this.history.undo());
  }

  redo(): void {
    if (this.history.canRedo) this.#travel(() => this.history.redo());
  }

  tell(note: Label): void {
    this.note = note;
    this.#shell.redraw();
  }

  resize(n: number, drag?: Drag): void {
    const { distinct, byHand, n: before } = this.position;
    const kept = n <= LARGEST.listed && { distinct, byHand };
    if (n === before) return;
    const wasTold = drag && (this.note === "marksCleared" || this.note === "attemptKept");
    const note = hasConstraints(this.position)
      ? byHand
        ? "attemptKept"
        : "marksCleared"
      : wasTold && this.note;
    const attempt = byHand && this.#attemptAt(n);
    if (attempt) this.open(attempt, drag);
    else this.replace({ ...blank(n), ...kept }, drag);
    if (note && !attempt) this.tell(note);
  }

  toggle(constraint: Constraint, square: Square): void {
    if (this.position.distinct) this.tell("distinctWithMarks");
    else if (this.position.n > LARGEST.constrained) this.tell("tooLargeToMark");
    else this.go(toggled(this.position, constraint, square));
  }

  toggleDistinct(): void {
    const { n, distinct } = this.position;
    if (hasConstraints(this.position)) this.tell("distinctWithMarks");
    else this.go({ ...blank(n), distinct: !distinct });
  }

  /** Takes up the last attempt at this size, unless there are pins or blocks to start from. */
  placeByHand(): void {
    const { position } = this;
    const attempt = !hasConstraints(position) && this.#attemptAt(position.n);
    if (attempt) this.open(attempt);
    else this.go({ ...(position.distinct ? blank(position.n) : position), byHand: true });
  }

  /** Goes back to all the layouts. */
  stopPlacing(): void {
    const { position } = this;
    const isUnfinished = hasConstraints(position) && !isFinished(position);
    this.replace({
      ...blank(position.n),
      layout: isFinished(position) ? position.layout : undefined,
    });
    if (isUnfinished) this.tell("attemptKept");
  }

  /** Shows a layout around the queens that were placed, if there is one. */
  completeAttempt(): void {
    if (this.position.layout === null) this.tell("deadEnd");
    else this.replace({ ...this.position, byHand: false });
  }

  step(by: number): void {
    const steps = by + ((this.seeking.running && this.#goal.steps) || 0);
    this.#seek(
      { steps },
      (work) => findNeighbour(this.position, steps, work),
      ({ taken, ...found }) => {
        if (taken !== 0) this.#show(found);
        if (taken !== steps) this.tell(steps > 0 ? "atLast" : "atFirst");
      },
    );
  }

  goTo(place: number, drag?: Drag): void {
    const find = (work: WorkOptions) => findByPlace(this.position, place, work);
    this.#seek({ place }, find, (found) => this.#show(found, drag));
  }

  goToLast(): void {
    const { total } = this.statistics;
    const place = total && total - 1;
    const find = (work: WorkOptions) => findLast(this.position, work);
    this.#seek({ place }, find, (found) => this.#show({ ...found, place }));
  }

  goToRandom(): void {
    const find = (work: WorkOptions) => findRandom(this.position, this.statistics.total, work);
    this.#seek({}, find, (found) => this.#show(found));
  }

  /** Finds the position's layout if it has none yet. `asked` lifts the limit on time. */
  complete(asked = false): void {
    const { position } = this;
    if (position.layout !== undefined) return;
    const use = (found: Found) => {
      if (found.layout || !position.place) this.#amend(found);
      else this.#refusePlace(position.place);
    };
    const hasTimeLimit = !asked && mayTakeAnyTime(position);
    const find = (work: WorkOptions) => {
      if (hasTimeLimit) this.#giveUpLater(work);
      return findOpening(position, work);
    };
    const found = findAtOnce(position);
    if (found) use(found);
    else this.#seek({}, find, use);
  }

  /** Where the visitor last left off placing `n` queens, unless that was at the start or the end. */
  #attemptAt(n: number): Position | undefined {
    const { moments, at } = this.history;
    const last = moments
      .slice(0, at + 1)
      .findLast(({ state }) => state.byHand && state.n === n)?.state;
    return last && hasConstraints(last) && !isFinished(last) ? last : undefined;
  }

  async #giveUpLater({ signal }: WorkOptions): Promise<void> {
    await pause(PATIENCE_MILLISECONDS);
    if (!signal?.aborted) this.seeking.stop();
  }

  #seek<Result>(
    goal: { place?: number; steps?: number },
    find: (work: WorkOptions) => Promise<Result>,
    use: (result: Result) => void,
  ): void {
    this.#goal = goal;
    this.seeking.start(find, use);
  }

  #show(found: Found, drag?: Drag): void {
    if (found.layout) this.go({ ...this.position, ...found }, drag);
  }

  #travel(move: () => void, drag?: Drag): void {
    // A huge layout is found again from its seed, so that the history stays small.
    const { position } = this;
    if (position.n > LARGEST.constrained) this.history.amend({ ...position, layout: undefined });
    move();
    this.#drag = drag;
    this.note = undefined;
    this.seeking.stop();
    this.complete();
    this.#amend({});
  }

  /** Adds what has been found out about the position, which is no move of its own. */
  #amend(found: Found): void {
    this.history.amend({ ...this.position, ...found });
    this.statistics.follow(this.position);
    this.#shell.redraw();
    this.#onChange();
  }

  #refusePlace(place: number): void {
    this.#shell.readAttribute("layout", () => {
      const values = { number: place + 1, n: this.position.n };
      throw codedError("invalid-argument", "attribute-no-such-layout", values);
    });
    this.#amend({ place: undefined });
    this.complete();
  }
}

// The position on show, its history, and the moves that have to find a layout.

import { codedError } from "../../api/errors.js";
import type { WorkOptions } from "../../api/workers/options.js";
import { History } from "../../element/history.js";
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
import { enumeratesQuickly, LARGEST } from "./limits.js";
import { blank, type Constraint, hasConstraints, type Position, toggled } from "./position.js";
import type { Square } from "./square.js";
import { Statistics } from "./statistics.js";

/** Finding a layout may take any time, and gets this long unasked. */
const PATIENCE_MILLISECONDS = 4000;

/** The moves of one drag share a name, and are undone together. */
type Drag = "size" | "scrub";

export class Explorer {
  readonly seeking: Task;
  readonly statistics: Statistics;
  /** A remark on the last action. It lasts until the next move. */
  note: Label | undefined;
  readonly #shell: BoardShell;
  readonly #history: History<Position>;
  readonly #onChange: () => void;
  #drag: Drag | undefined;
  /** What is being sought, so that a further key press can add to it. */
  #goal: { place?: number; steps?: number } = {};

  constructor(shell: BoardShell, first: Position, onChange: () => void) {
    this.#shell = shell;
    this.#history = new History(first);
    this.#onChange = onChange;
    this.seeking = new Task(shell);
    this.statistics = new Statistics(shell, first, (place) => this.#amend({ place }));
  }

  get position(): Position {
    return this.#history.present;
  }

  /** The place that is being sought, or else the one on show. */
  get place(): number | undefined {
    return (this.seeking.running ? this.#goal.place : undefined) ?? this.position.place;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  go(position: Position, drag?: Drag): void {
    if (position === this.position) return;
    this.#travel(() => {
      if (drag && drag === this.#drag) this.#history.amend(position);
      else this.#history.push(position);
    }, drag);
  }

  undo(): void {
    if (this.canUndo) this.#travel(() => this.#history.undo());
  }

  redo(): void {
    if (this.canRedo) this.#travel(() => this.#history.redo());
  }

  tell(note: Label): void {
    this.note = note;
    this.#shell.redraw();
  }

  resize(n: number, drag?: Drag): void {
    const { distinct, byHand, n: before } = this.position;
    const kept = n <= LARGEST.listed && { distinct, byHand };
    if (n === before) return;
    const losesConstraints =
      hasConstraints(this.position) || (drag && this.note === "marksCleared");
    this.go({ ...blank(n), ...kept }, drag);
    if (losesConstraints) this.tell("marksCleared");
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

  toggleByHand(): void {
    const { n, distinct, byHand } = this.position;
    this.go({ ...(distinct ? blank(n) : this.position), byHand: !byHand });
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
    const hasTimeLimit = !asked && hasConstraints(position) && !enumeratesQuickly(position);
    const find = (work: WorkOptions) => {
      if (hasTimeLimit) this.#giveUpLater(work);
      return findOpening(position, work);
    };
    const found = findAtOnce(position);
    if (found) use(found);
    else this.#seek({}, find, use);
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
    if (found.layout) this.go({ ...this.position, listed: undefined, ...found }, drag);
  }

  #travel(move: () => void, drag?: Drag): void {
    // A huge layout is found again from its seed, so that the history stays small.
    const { position } = this;
    if (position.n > LARGEST.constrained) this.#history.amend({ ...position, layout: undefined });
    move();
    this.#drag = drag;
    this.note = undefined;
    this.seeking.stop();
    this.complete();
    this.#amend({});
  }

  /** Adds what has been found out about the position, which is no move of its own. */
  #amend(found: Found): void {
    this.#history.amend({ ...this.position, ...found });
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

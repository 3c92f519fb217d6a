// The numbers that describe a position's layouts: their total, the place of the one on show, and
// how many use each square.

import * as queens from "../../api/queens/index.js";
import type { HeatMap } from "../../api/queens/types.js";
import type { WorkOptions } from "../../api/workers/options.js";
import { pause, Task } from "../../element/task.js";
import type { BoardShell } from "../labels.js";
import { canCount, countsQuickly, enumeratesQuickly, isTiny, LARGEST } from "./limits.js";
import { optionsFor, type Position } from "./position.js";

/** A size that the slider only passes through starts no work. */
const SETTLE_MILLISECONDS = 120;

export class Statistics {
  readonly counting: Task;
  readonly heating: Task;
  heat: HeatMap | undefined;
  /** Names the size and rules that all of this is about. */
  rules = "";
  readonly #onPlace: (place: number) => void;
  /** By rules, so that a long count is not lost to a slip of the slider. */
  readonly #totals = new Map<string, number>();
  #position: Position;
  #stopped = false;

  constructor(shell: BoardShell, first: Position, onPlace: (place: number) => void) {
    this.counting = new Task(shell);
    this.heating = new Task(shell);
    this.#onPlace = onPlace;
    this.#position = first;
    this.follow(first);
  }

  get total(): number | undefined {
    return this.#position.layout === null ? 0 : this.#totals.get(this.rules);
  }

  /** Whether there is a count that only the visitor can start. */
  get offersCount(): boolean {
    const automatic = countsQuickly(this.#position) && !this.#halted;
    return this.total === undefined && canCount(this.#position) && !automatic;
  }

  get #halted(): boolean {
    return this.#stopped || this.counting.failure !== undefined;
  }

  /** Takes in the next position, and drops all work on other rules than its own. */
  follow(position: Position): void {
    const { n, distinct, pinned, blocked, layout } = position;
    const rules = [n, distinct, pinned, blocked].join("/");
    this.#position = position;
    if (rules === this.rules && layout !== null) return;
    this.rules = rules;
    this.#stopped = false;
    this.heat = undefined;
    this.counting.stop();
    this.heating.stop();
  }

  /** Starts whatever is missing and needs no asking. */
  catchUp(wantsHeat: boolean): void {
    const position = this.#position;
    if (position.layout === null) return;
    if (wantsHeat && !this.heat && enumeratesQuickly(position)) this.#mapHeat();
    if (this.counting.running || this.#halted) return;
    if (this.total !== undefined) this.#findPlace();
    else if (countsQuickly(position)) this.count();
  }

  count(): void {
    const position = this.#position;
    const count = position.n <= LARGEST.numbered ? queens.index : queens.count;
    this.#stopped = false;
    this.counting.start(
      async (work) => count(position.n, optionsFor(position, await this.#settled(work))),
      (total) => this.#totals.set(this.rules, Number(total)),
    );
  }

  stop(): void {
    this.#stopped = true;
    this.counting.stop();
  }

  #findPlace(): void {
    const position = this.#position;
    const { n, layout, place } = position;
    if (!layout || place !== undefined || n > LARGEST.numbered) return;
    this.counting.start(
      (work) => queens.indexOf(layout, optionsFor(position, work)),
      (found) => layout === this.#position.layout && this.#onPlace(found),
    );
  }

  #mapHeat(): void {
    if (this.heating.running || this.heating.failure) return;
    const position = this.#position;
    this.heating.start(
      async (work) => queens.heatMap(position.n, optionsFor(position, await this.#settled(work))),
      (heat) => {
        this.heat = heat;
      },
    );
  }

  async #settled(work: WorkOptions): Promise<WorkOptions> {
    if (!isTiny(this.#position)) await pause(SETTLE_MILLISECONDS);
    return work;
  }
}

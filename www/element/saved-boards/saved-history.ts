// The undo history, as it is stored for a reload.

import type { Moment } from "../history.js";
import type { Snapshot, Subject } from "./subject.js";

/** The moments nearest the present are kept, up to this many and this much text. */
const MOST_MOMENTS = 1000;
const MOST_CHARACTERS = 750_000;

interface HistoryJson {
  moments: (Snapshot & { board: number })[];
  at: number;
}

interface Measured {
  snapshot: Snapshot;
  length: number;
}

export class SavedHistory<Position extends object> {
  readonly #subject: Subject<Position>;
  readonly #snapshots = new WeakMap<Position, Measured>();
  /** The moments that were read, and that nothing has looked at since. */
  readonly #unrevived = new WeakMap<Moment<Position>, Measured>();

  constructor(subject: Subject<Position>) {
    this.#subject = subject;
  }

  /** A fresh snapshot, which takes the place of any with an older time on its clock. */
  snapshot(position: Position): Snapshot {
    return this.#remember(position, this.#subject.snapshot(position)).snapshot;
  }

  write(): HistoryJson {
    const { moments, at } = this.#subject.history;
    const lengthAt = (index: number) => {
      const moment = moments[index];
      return moment ? this.#measured(moment).length : 0;
    };
    let reach = 0;
    for (let length = 0; reach < Math.min(moments.length, MOST_MOMENTS); reach++) {
      length += lengthAt(at - reach - 1) + lengthAt(at + reach + 1);
      if (length > MOST_CHARACTERS) break;
    }
    const first = Math.max(0, at - reach);
    const kept = moments.slice(first, at + reach + 1);
    return {
      moments: kept.map((moment) => ({ board: moment.board, ...this.#measured(moment).snapshot })),
      at: at - first,
    };
  }

  /** Nothing, if its present can't be read. The boards themselves are stored apart from it. */
  read(json: unknown): { moments: Moment<Position>[]; at: number } | undefined {
    try {
      const { moments: saved, at } = json as HistoryJson;
      const isSound = saved.every(
        ({ board, state }) => Number.isInteger(board) && typeof state === "string",
      );
      if (!isSound || !Number.isInteger(at)) return undefined;
      const { board, ...snapshot } = saved[at] as HistoryJson["moments"][0];
      const present = this.#revive(snapshot);
      const revived = new Map([[board, present]]);
      const moments = saved.map(({ board, ...snapshot }, index) =>
        index === at
          ? { board, state: present }
          : this.#lazyMoment(board, snapshot, revived, present),
      );
      return { moments, at };
    } catch {
      return undefined;
    }
  }

  /**
   * Reviving a thousand positions would hold up the start, so each waits until it is looked at.
   * `revived` has a position of each board that has one yet. One that can't be read is `standIn`.
   */
  #lazyMoment(
    board: number,
    snapshot: Snapshot,
    revived: Map<number, Position>,
    standIn: Position,
  ) {
    let position: Position | undefined;
    const revive = () => {
      this.#unrevived.delete(moment);
      try {
        revived.set(board, this.#revive(snapshot, revived.get(board)));
      } catch {
        // The board stays as it was at a neighbouring moment.
      }
      return revived.get(board) ?? standIn;
    };
    const moment: Moment<Position> = {
      board,
      get state() {
        position ??= revive();
        return position;
      },
    };
    this.#unrevived.set(moment, measure(snapshot));
    return moment;
  }

  #revive(snapshot: Snapshot, sibling?: Position): Position {
    const position = this.#subject.revive(snapshot, sibling);
    this.#remember(position, snapshot);
    return position;
  }

  #measured(moment: Moment<Position>): Measured {
    const known = this.#unrevived.get(moment) ?? this.#snapshots.get(moment.state);
    return known ?? this.#remember(moment.state, this.#subject.snapshot(moment.state));
  }

  #remember(position: Position, snapshot: Snapshot): Measured {
    const measured = measure(snapshot);
    this.#snapshots.set(position, measured);
    return measured;
  }
}

function measure(snapshot: Snapshot): Measured {
  return { snapshot, length: JSON.stringify(snapshot).length };
}

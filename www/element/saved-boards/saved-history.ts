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
      return moment ? this.#measured(moment.state).length : 0;
    };
    let reach = 0;
    for (let length = 0; reach < Math.min(moments.length, MOST_MOMENTS); reach++) {
      length += lengthAt(at - reach - 1) + lengthAt(at + reach + 1);
      if (length > MOST_CHARACTERS) break;
    }
    const first = Math.max(0, at - reach);
    const kept = moments.slice(first, at + reach + 1);
    return {
      moments: kept.map(({ state, board }) => ({ board, ...this.#measured(state).snapshot })),
      at: at - first,
    };
  }

  /** Nothing, if any of it can't be read. The boards themselves are stored apart from it. */
  read(json: unknown): { moments: Moment<Position>[]; at: number } | undefined {
    try {
      const { moments: saved, at } = json as HistoryJson;
      const moments: Moment<Position>[] = [];
      for (const { board, ...snapshot } of saved) {
        if (!Number.isInteger(board)) return undefined;
        const last = moments.at(-1);
        const before = last?.board === board ? last.state : undefined;
        const state = this.#subject.revive(snapshot, before);
        this.#remember(state, snapshot);
        moments.push({ board, state });
      }
      return Number.isInteger(at) && moments[at] ? { moments, at } : undefined;
    } catch {
      return undefined;
    }
  }

  #measured(position: Position): Measured {
    const known = this.#snapshots.get(position);
    return known ?? this.#remember(position, this.#subject.snapshot(position));
  }

  #remember(position: Position, snapshot: Snapshot): Measured {
    const measured = { snapshot, length: JSON.stringify(snapshot).length };
    this.#snapshots.set(position, measured);
    return measured;
  }
}

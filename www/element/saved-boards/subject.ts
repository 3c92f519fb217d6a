// What saving needs to know about a kind of board.

import type { History, Moment } from "../history.js";

/** A position as it is stored: the text of its link, and what a link leaves out. */
export interface Snapshot {
  state: string;
  notes?: Notes;
}

/** They come back from storage, so a reader takes nothing about them for granted. */
export type Notes = Record<string, unknown>;

/** An empty board is not kept, and a mere puzzle only while it is among the newest. */
export type Worth = "nothing" | "puzzle" | "work";

export interface Subject<Position> {
  readonly history: History<Position>;
  snapshot(position: Position): Snapshot;
  /** Throws if it can't be read. `sibling` is another position of the same board. */
  revive(snapshot: Snapshot, sibling?: Position): Position;
  /** A link's text that is the same for positions that differ only by the clock. */
  identify(position: Position): string;
  worth(position: Position): Worth;
  /** Whether a move turns a finished thing into another, so that the saved board should stay. */
  leavesBehind(from: Position, to: Position): boolean;
  /** What the host's markup says to show, as text. It is "" if it says nothing. */
  markup(): string;
  /** What the element shows when nothing is saved. */
  opening(): Position;
  /** Starts another board. */
  open(position: Position): void;
  restore(moments: Moment<Position>[], at: number): void;
}

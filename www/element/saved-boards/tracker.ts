// Keeps My boards in step with an element's history.
//
// A move replaces the saved board that it was made from. Starting another puzzle leaves that board
// and adds one. A tab replaces only what it has written or resumed, so two tabs that go different
// ways leave two boards, and a game that passes through another's position leaves that one alone.

import type { SavedBoard } from "./saved-board.js";
import type { BoardStore } from "./store.js";
import type { Snapshot, Subject } from "./subject.js";

/** A board of the history, as it was last saved. */
interface Held<Position> {
  board: number;
  position: Position;
  /** Where Redo would take it. */
  furthest: Position;
  id: string;
  state: string;
  time: number;
  name: string | undefined;
  /** Whether the saved board with this id is this one, and so goes with the next move. */
  owned: boolean;
  /** The visitor has deleted it, so only a move brings it back. */
  deleted?: boolean;
}

export class Tracker<Position> {
  readonly #subject: Subject<Position>;
  readonly #store: BoardStore;
  readonly #snapshot: (position: Position) => Snapshot;
  /** The boards that were left, for when Undo or Redo comes back to one. */
  readonly #left = new Map<number, Held<Position>>();
  #held: Held<Position>;
  #lastTime = 0;
  /** Whether the last move was of the kind that leaves a board behind. */
  #wasLeaving = false;

  constructor(
    subject: Subject<Position>,
    store: BoardStore,
    snapshot: (position: Position) => Snapshot,
  ) {
    this.#subject = subject;
    this.#store = store;
    this.#snapshot = snapshot;
    this.#held = this.#arrival();
  }

  /** The id of the board on show. */
  get id(): string {
    return this.#held.id;
  }

  /** Whether the history has left the board that was last saved. */
  get hasLeft(): boolean {
    return this.#subject.history.board !== this.#held.board;
  }

  /** Saves a change to the history. Says whether it is safely stored. */
  follow(): boolean {
    const { history } = this.#subject;
    const { hasLeft } = this;
    if (hasLeft) {
      this.putAway();
      this.#wasLeaving = false;
      this.#left.set(this.#held.board, this.#held);
      this.#held = this.#left.get(history.board) ?? this.#arrival();
    }
    this.#held.furthest = history.latestOf(history.board) ?? history.present;
    const isStored = this.#write(history.present, this.#now());
    if (hasLeft) this.#store.dropOldPuzzles();
    return isStored;
  }

  /** Makes sure that the board that is being left is kept. */
  putAway(): void {
    const subject = this.#subject;
    const { board, position, furthest, time, deleted } = this.#held;
    if (deleted) return;
    this.#write(position, time);

    // Undoing all the work, or on past the board's start, is more likely a slip than a choice.
    const latest = subject.history.latestOf(board);
    const hasWork = subject.worth(position) === "work";
    if (
      furthest !== position &&
      subject.worth(furthest) === "work" &&
      (!hasWork || latest === furthest)
    ) {
      if (hasWork) this.#held.owned = false;
      this.#write(furthest, time);
    }
    const wasOnlyPassed = !latest && !this.#store.get(this.id)?.worked;
    if (wasOnlyPassed) this.#store.save([[this.id, undefined]]);
  }

  /** Saves the board on show again, in its old place in the list. */
  putBack(): void {
    if (!this.#held.deleted) this.#write(this.#held.position, this.#held.time);
  }

  /** A running clock changes the state without a move. */
  saveClock(): void {
    const { position, state } = this.#held;
    if (this.#snapshot(position).state !== state && this.#store.get(this.id)) this.putBack();
  }

  noteDeleted(): void {
    this.#held.deleted = true;
  }

  /** Never the same twice, so that boards keep their order. */
  #now(): number {
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    return this.#lastTime;
  }

  #arrival(): Held<Position> {
    const { history } = this.#subject;
    const { present: position, board } = history;
    const id = this.#subject.identify(position);
    const { time = this.#now(), name } = this.#store.get(id) ?? {};
    const { state } = this.#snapshot(position);
    const furthest = history.latestOf(board) ?? position;
    return { board, position, furthest, id, state, time, name, owned: true };
  }

  #write(position: Position, time: number): boolean {
    const id = this.#subject.identify(position);
    const snapshot = this.#snapshot(position);
    const there = this.#store.get(id);
    const { name, replaced } = this.#inheritance(position, id);
    const owned = !there || (id === this.id && this.#held.owned);

    const changes: [string, SavedBoard | undefined][] = replaced ? [[replaced, undefined]] : [];
    const worth = this.#subject.worth(position);
    if (owned && worth !== "nothing") {
      const worked = worth === "work" || name !== undefined || Boolean(there?.worked);
      changes.push([id, { ...snapshot, time, worked, name }]);
    }
    const { board, furthest } = this.#held;
    this.#held = { board, position, furthest, id, state: snapshot.state, time, name, owned };
    return this.#store.save(changes);
  }

  /** What the next position takes over from the one before: its name, and its place in the store. */
  #inheritance(next: Position, nextId: string): { name?: string; replaced?: string } {
    const { id, owned, position, name } = this.#held;
    const saved = owned ? this.#store.get(id) : undefined;
    if (nextId === id) return { name: saved ? saved.name : name };
    const isLeaving = this.#subject.leavesBehind(position, next);
    // Of a run of such moves only the first leaves a board, unless the visitor has named another.
    const stays = isLeaving && saved?.worked && (!this.#wasLeaving || saved.name !== undefined);
    this.#wasLeaving = isLeaving;
    if (!saved) return { name };
    return stays ? {} : { name: saved.name, replaced: id };
  }
}

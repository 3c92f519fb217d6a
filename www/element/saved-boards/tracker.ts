// Keeps My boards in step with an element's history.
//
// A move replaces the saved board that it was made from. Starting another puzzle leaves that board
// and adds one. A tab replaces only what it has written or resumed, so two tabs that go different
// ways leave two boards, and a game that passes through another's position leaves that one alone.

import type { SavedBoard } from "./saved-board.js";
import type { BoardStore } from "./store.js";
import type { Snapshot, Subject } from "./subject.js";

/** The board on show, as it was last saved. */
interface Held<Position> {
  position: Position;
  board: number;
  id: string;
  time: number;
  name: string | undefined;
  /** Whether the next move replaces the saved board with this id. */
  owned: boolean;
  /** The visitor has deleted it, so only a move brings it back. */
  deleted?: boolean;
}

export class Tracker<Position> {
  readonly #subject: Subject<Position>;
  readonly #store: BoardStore;
  readonly #snapshot: (position: Position) => Snapshot;
  #held: Held<Position>;
  #lastTime = 0;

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
    const { hasLeft } = this;
    if (hasLeft) {
      this.putAway();
      this.#held = this.#arrival();
    }
    const isStored = this.#write(this.#subject.history.present, this.#now());
    if (hasLeft) this.#store.dropOldPuzzles();
    return isStored;
  }

  /** Makes sure that the board that is being left is kept, as far as it ever got. */
  putAway(): void {
    const { board, position, deleted } = this.#held;
    if (deleted) return;
    const latest = this.#subject.history.latestOf(board);
    this.#write(latest ?? position, this.#held.time);
    const wasOnlyPassed = !latest && !this.#store.get(this.id)?.worked;
    if (wasOnlyPassed) this.#store.save([[this.id, undefined]]);
  }

  /** Saves the board on show again, with its clock. It keeps its place in the list. */
  refresh(): void {
    if (!this.#held.deleted) this.#write(this.#held.position, this.#held.time);
  }

  noteDeleted(id: string): void {
    if (id === this.id) this.#held.deleted = true;
  }

  /** Never the same twice, so that boards keep their order. */
  #now(): number {
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    return this.#lastTime;
  }

  #arrival(): Held<Position> {
    const { present: position, board } = this.#subject.history;
    const id = this.#subject.identify(position);
    const { time = this.#now(), name } = this.#store.get(id) ?? {};
    return { position, board, id, time, name, owned: true };
  }

  #write(position: Position, time: number): boolean {
    const [subject, store, held] = [this.#subject, this.#store, this.#held];
    const id = subject.identify(position);
    const worth = subject.worth(position);
    const stays = id === held.id;
    const [there, before] = [store.get(id), store.get(held.id)];
    // A layout that was named is a bookmark, which browsing on must not move.
    const isBookmark = before?.worked && ![worth, subject.worth(held.position)].includes("work");
    const replaces = held.owned && !stays && !isBookmark;
    const ownName = held.owned && before ? before.name : held.name;
    const name = isBookmark && !stays ? undefined : ownName;

    const changes: [string, SavedBoard | undefined][] = replaces ? [[held.id, undefined]] : [];
    if (worth !== "nothing") {
      const worked = worth === "work" || name !== undefined || Boolean(there?.worked);
      changes.push([id, { ...this.#snapshot(position), time, worked, name: there?.name ?? name }]);
    }
    const owned = stays ? held.owned : !there;
    this.#held = { position, board: held.board, id, time, name, owned };
    return store.save(changes);
  }
}

// My boards in localStorage. Each board has a key of its own, named after its position. So no tab
// ever writes over another's board, and a move is one key added and then one taken away.

import type { Notices } from "./notices.js";
import { type SavedBoard, savedBoardIn, VERSION } from "./saved-board.js";
import { Slot } from "./slot.js";

/** A board with no work in it is dropped once this many are newer. */
const CAPACITY = 500;
const PREFIX = "ninequeens:board:";

/** Where storage fails it says so, and carries on in memory. */
export class BoardStore {
  /** Changes whenever the boards do. */
  revision = 0;
  readonly #suffix: string;
  readonly #notices: Notices;
  /** The changes that storage has not taken yet. A board that is to go is `undefined`. */
  readonly #pending = new Map<string, SavedBoard | undefined>();

  constructor(name: string, notices: Notices) {
    this.#suffix = `:${name}`;
    this.#notices = notices;
  }

  get(id: string): SavedBoard | undefined {
    if (this.#pending.has(id)) return this.#pending.get(id);
    return this.#notices.attempt(() => this.#read(id), "keepUnreadableBoard");
  }

  /** Each with its id, newest first. */
  all(): [id: string, board: SavedBoard][] {
    const boards = this.#ids().flatMap((id) => {
      const board = this.get(id);
      return board ? [[id, board] as [string, SavedBoard]] : [];
    });
    return boards.sort(([, a], [, b]) => b.time - a.time);
  }

  /** Makes these changes, and any that failed before. Says whether all are now in storage. */
  save(changes: [id: string, board: SavedBoard | undefined][]): boolean {
    for (const [id, board] of changes) this.#pending.set(id, board);
    if (changes.length > 0) this.revision++;
    return this.#notices.attempt(() => this.#flush()) ?? false;
  }

  /** The visitor's own deleting. The key is emptied first, so other tabs can tell it from a move. */
  delete(id: string): void {
    this.#notices.attempt(() => {
      if (this.#slot(id).text()) this.#slot(id).write("");
      this.#slot(id).clear();
    });
    this.save([[id, undefined]]);
  }

  dropOldPuzzles(): void {
    if (this.#ids().length <= CAPACITY) return;
    const old = this.all().slice(CAPACITY);
    this.save(old.filter(([, { worked }]) => !worked).map(([id]) => [id, undefined]));
  }

  /** Tells of each board that another tab writes, replaces by a move, or deletes. */
  watch(listener: (id: string, fate: "written" | "gone" | "deleted") => void, signal: AbortSignal) {
    const onStorage = ({ key, newValue }: StorageEvent) => {
      const id = this.#idOf(key ?? "");
      if (!id) return;
      this.revision++;
      listener(id, newValue ? "written" : newValue === "" ? "deleted" : "gone");
    };
    addEventListener("storage", onStorage, { signal });
  }

  /** Removals come last, so that a write that finds no room has taken nothing away. */
  #flush(): boolean {
    const changes = [...this.#pending].sort(([, a], [, b]) => Number(!a) - Number(!b));
    for (const [id, board] of changes) {
      if (!this.#mayChange(id)) continue;
      if (board) this.#slot(id).write(JSON.stringify({ version: VERSION, ...board }));
      else this.#slot(id).clear();
      this.#pending.delete(id);
    }
    return this.#pending.size === 0;
  }

  /** What can't be read stays until the visitor discards it. */
  #mayChange(id: string): boolean {
    if (!this.#slot(id).text()) return true;
    return this.#notices.attempt(() => this.#read(id), "keepUnreadableBoard") !== undefined;
  }

  #read(id: string): SavedBoard | undefined {
    return this.#slot(id).read((json) =>
      json.version === VERSION ? savedBoardIn(json) : undefined,
    );
  }

  #ids(): string[] {
    const keys = this.#notices.attempt(() => Object.keys(localStorage)) ?? [];
    return [...new Set([...keys.flatMap((key) => this.#idOf(key) ?? []), ...this.#pending.keys()])];
  }

  #idOf(key: string): string | undefined {
    const [id = ""] = key.slice(PREFIX.length).split(":", 1);
    return key === this.#slot(id).key ? id : undefined;
  }

  #slot(id: string): Slot {
    return new Slot("localStorage", PREFIX + id + this.#suffix);
  }
}

// Which board an element opens on. The tab's own list is what a reload restores, and the shared
// one is what a new tab starts from.

import { idOf, migrate } from "./migration.js";
import type { Notices } from "./notices.js";
import { RecentList } from "./recent.js";
import type { BoardStore } from "./store.js";
import type { Subject } from "./subject.js";

/** As many as an older script would keep. */
const MOST_RECENT = 20;

export class OnShow<Position> {
  readonly #subject: Subject<Position>;
  readonly #store: BoardStore;
  readonly #notices: Notices;
  readonly #own: RecentList;
  readonly #shared: RecentList;
  /** The state in the shared list that the next move replaces. */
  #listed: string | undefined;

  constructor(name: string, subject: Subject<Position>, store: BoardStore, notices: Notices) {
    this.#subject = subject;
    this.#store = store;
    this.#notices = notices;
    this.#own = new RecentList("sessionStorage", name);
    this.#shared = new RecentList("localStorage", name);
  }

  /** The tab's own state, the latest of any tab, and another that an older script had saved. */
  read(): { own?: string; latest?: string; older?: string } {
    const shared = this.#notices.attempt(() => this.#shared.read());
    const isOlder = shared && !shared.inMyBoards;
    if (isOlder) migrate(this.#subject, this.#store, shared.boards);
    const [latest, other] = this.#readable(this.#shared);
    const [own] = this.#readable(this.#own);
    this.#listed = own ?? latest;
    return { own, latest, older: isOlder ? other : undefined };
  }

  /** Lists the state of a move, or of `another` board. Says whether that worked. */
  share(state: string, another: boolean): boolean {
    const id = another && idOf(this.#subject, state);
    const isOutdated = (each: string) =>
      another ? idOf(this.#subject, each) === id : each === this.#listed || each === state;
    const isListed = this.#updateShared((states) => [
      state,
      ...states.filter((each) => !isOutdated(each)),
    ]);
    if (isListed) this.#listed = state;
    return isListed;
  }

  unlist(id: string): void {
    this.#updateShared((states) => states.filter((state) => idOf(this.#subject, state) !== id));
  }

  /** Sets the tab's own state, or clears it. Says whether that worked. */
  setOwn(state: string | undefined): boolean {
    const write = () => {
      this.#own.update(({ boards }) => {
        const unreadable = boards.filter((each) => !idOf(this.#subject, each));
        return { boards: state === undefined ? unreadable : [state, ...unreadable] };
      });
      return true;
    };
    return this.#notices.attempt(write) ?? false;
  }

  /** Any other state is reported, and stays in the list. */
  #readable(list: RecentList): string[] {
    const states = this.#notices.attempt(() => list.read().boards) ?? [];
    return states.filter((state) => {
      if (idOf(this.#subject, state)) return true;
      const without = (boards: string[]) => boards.filter((each) => each !== state);
      const remove = () => list.update((recent) => ({ ...recent, boards: without(recent.boards) }));
      this.#notices.showUnreadable("keepUnreadableBoard", state, remove);
      return false;
    });
  }

  /** An older script may have written the list at any time. */
  #updateShared(change: (states: string[]) => string[]): boolean {
    const write = () => {
      const { boards, inMyBoards } = this.#shared.read();
      if (!inMyBoards && !migrate(this.#subject, this.#store, boards)) return false;
      const stays = (state: string, at: number) => at < MOST_RECENT || !idOf(this.#subject, state);
      this.#shared.update(() => ({ boards: change(boards).filter(stays), inMyBoards: true }));
      return true;
    };
    return this.#notices.attempt(write) ?? false;
  }
}

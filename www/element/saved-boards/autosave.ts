// The `storage-key` attribute: restores an element, and saves its changes.
//
// Each change goes into My boards, and into two lists of what is on show. The tab's own list is
// what a reload restores, with its undo history. The shared one is what a new tab starts from.

import type { Shell } from "../shell.js";
import { Memos } from "./memos.js";
import { migrate, positionIn } from "./migration.js";
import { Notices } from "./notices.js";
import { RecentList } from "./recent.js";
import { HistoryWriter, readHistory } from "./saved-history.js";
import { BoardStore } from "./store.js";
import type { Subject } from "./subject.js";
import { Tracker } from "./tracker.js";

/** As many as an older script would keep. */
const MOST_RECENT = 20;

type AutosaveShell = Pick<Shell, "host" | "frame" | "signal" | "redraw">;

let hasAskedToPersist = false;

/**
 * Call it whenever an element starts, with what it gave last time. It restores the element if its
 * `storage-key` is new, and then hands itself to `setUp`.
 */
export function autosave<Position extends object>(
  shell: AutosaveShell,
  subject: Subject<Position>,
  before: Autosave<Position> | undefined,
  setUp: (saving: Autosave<Position>) => void,
): Autosave<Position> | undefined {
  const key = shell.host.getAttribute("storage-key");
  const name = `${shell.host.localName}:${key}`;
  let saving = before;
  if (!key || name !== before?.name) {
    subject.history.onChange = undefined;
    saving = key ? new Autosave(shell, subject, name) : undefined;
    if (saving) setUp(saving);
  }
  saving?.connect();
  return saving;
}

export class Autosave<Position extends object> {
  /** The element's tag and its `storage-key`. */
  readonly name: string;
  readonly subject: Subject<Position>;
  readonly store: BoardStore;
  readonly memos: Memos;
  readonly #shell: AutosaveShell;
  readonly #notices: Notices;
  readonly #own: RecentList;
  readonly #shared: RecentList;
  readonly #writer: HistoryWriter<Position>;
  #tracker: Tracker<Position>;
  /** The state in the shared list that the next move replaces. */
  #listed: string | undefined;
  /** Whether the board on show is this tab's, and not merely what another left. */
  #isOwn = false;

  constructor(shell: AutosaveShell, subject: Subject<Position>, name: string) {
    this.name = name;
    this.subject = subject;
    this.#shell = shell;
    this.#notices = new Notices(shell, () => this.#isOwn && this.#save());
    this.store = new BoardStore(name, this.#notices);
    this.memos = new Memos(name, this.#notices);
    this.#own = new RecentList("sessionStorage", name);
    this.#shared = new RecentList("localStorage", name);
    this.#writer = new HistoryWriter(subject);
    this.#tracker = this.#track();
    this.#restore();
    subject.history.onChange = () => this.#isChanged && this.#save();
  }

  /** The states of My boards, newest first. */
  get states(): string[] {
    this.saveClock();
    return this.store.all().map(([, { state }]) => state);
  }

  /** The id of the board on show. */
  get id(): string {
    return this.#tracker.id;
  }

  /** What an element merely finds out about the board that it opened on is not worth saving. */
  get #isChanged(): boolean {
    const { present, moments } = this.subject.history;
    return this.#isOwn || moments.length > 1 || this.subject.identify(present) !== this.id;
  }

  /** Listens to the page for as long as the element is in it. */
  connect(): void {
    const { frame, signal } = this.#shell;
    frame.prepend(this.#notices.element);
    const leave = () => {
      this.saveClock();
      this.memos.write();
    };
    document.addEventListener("visibilitychange", leave, { signal });
    addEventListener("pagehide", leave, { signal });
    signal.addEventListener("abort", () => {
      leave();
      this.#notices.element.remove();
    });
    this.store.watch((id, fate) => {
      if (fate === "deleted") this.#tracker.noteDeleted(id);
      // Another tab went on from this tab's board, so that is put back beside theirs.
      if (fate === "gone" && id === this.id && this.#isOwn) this.#tracker.refresh();
      this.#shell.redraw();
    }, signal);
  }

  /** Deleting the board on show takes it off the element too. */
  delete(id: string): void {
    const { subject } = this;
    this.#updateShared((states) => states.filter((state) => this.#idOf(state) !== id));
    this.store.delete(id);
    this.#tracker.noteDeleted(id);
    if (id === this.id) subject.open(subject.opening());
    else if (this.#isOwn) this.#save();
    this.#shell.redraw();
  }

  #track(): Tracker<Position> {
    return new Tracker(this.subject, this.store, (position) => this.#writer.snapshot(position));
  }

  #idOf(state: string): string | undefined {
    const position = positionIn(this.subject, state);
    return position && this.subject.identify(position);
  }

  #restore(): void {
    const { subject, store } = this;
    const shared = this.#notices.attempt(() => this.#shared.read());
    if (shared && !shared.inMyBoards) migrate(subject, store, shared.boards);
    const [latest, other] = this.#readable(shared?.boards ?? [], this.#shared);
    const [own] = this.#readable(
      this.#notices.attempt(() => this.#own.read().boards),
      this.#own,
    );
    const state = own ?? latest;
    this.#isOwn = own !== undefined;
    this.#listed = state;
    if (other && !own && !shared?.inMyBoards) this.#offer(other);

    const memo = this.memos.open("sessionStorage", "history");
    if (state !== undefined) this.#show(state, own && memo.value);
    memo.follow(() => (this.#isOwn ? this.#writer.write() : undefined));
  }

  /** `savedHistory` is taken up if it leads to `state`. */
  #show(state: string, savedHistory: unknown): void {
    const { subject, store } = this;
    // The host, or quick typing, may have put work on the board before the engine was ready.
    if (subject.worth(subject.history.present) === "work") this.#tracker.putAway();
    const id = this.#idOf(state) as string;
    const history = readHistory(subject, savedHistory);
    const present = history?.moments[history.at]?.state;
    if (history && present && subject.identify(present) === id) {
      subject.restore(history.moments, history.at);
    } else {
      const saved = store.get(id);
      const snapshot = saved && this.#idOf(saved.state) === id ? saved : { state };
      subject.restore([{ state: subject.revive(snapshot), board: 0 }], 0);
    }
    this.#tracker = this.#track();
    if (this.#isOwn) this.#tracker.refresh();
  }

  /** Those of a list's states that can be read. Any other is reported, and stays in the list. */
  #readable(states: string[] = [], list: RecentList): string[] {
    return states.filter((state) => {
      if (this.#idOf(state)) return true;
      const remove = () =>
        list.update((recent) => ({ ...recent, boards: recent.boards.filter((s) => s !== state) }));
      this.#notices.showUnreadable("keepUnreadableBoard", state, remove);
      return false;
    });
  }

  /** Someone who comes from an older script knows nothing of My boards yet. */
  #offer(state: string): void {
    const once = (act: () => void) => () => {
      this.#notices.dismiss("keepOther");
      act();
    };
    this.#notices.show("keepOther", [
      ["keepOpen", once(() => this.subject.open(this.subject.revive({ state })))],
      ["keepDiscard", once(() => this.delete(this.#idOf(state) as string))],
    ]);
  }

  #save(): void {
    const { subject } = this;
    const { present } = subject.history;
    const replaced = this.#tracker.hasLeft ? undefined : this.#listed;
    const { state } = this.#writer.snapshot(present);
    const isListed = this.#updateShared((states) => [
      state,
      ...states.filter((each) => each !== replaced && each !== state),
    ]);
    if (isListed) this.#listed = state;
    const isStored = this.#tracker.follow();
    this.#isOwn = true;
    if (this.#saveOwn(state) && isStored && isListed) this.#notices.dismiss("keepUnavailable");
    if (subject.worth(present) === "work") askToPersist();
  }

  /** A running clock changes the state without a move. */
  saveClock(): void {
    const { state } = this.#writer.snapshot(this.subject.history.present);
    const saved = this.store.get(this.id);
    if (saved && saved.state !== state) this.#tracker.refresh();
    if (this.#isOwn) this.#saveOwn(state);
  }

  #saveOwn(state: string): boolean {
    const write = () => {
      this.#own.update(({ boards }) => ({
        boards: [state, ...boards.filter((each) => !this.#idOf(each))],
      }));
      return true;
    };
    return this.#notices.attempt(write) ?? false;
  }

  /** Says whether it worked. An older script may have written the list at any time. */
  #updateShared(change: (states: string[]) => string[]): boolean {
    const write = () => {
      const { boards, inMyBoards } = this.#shared.read();
      if (!inMyBoards && !migrate(this.subject, this.store, boards)) return false;
      const kept = change(boards).filter((state, at) => at < MOST_RECENT || !this.#idOf(state));
      this.#shared.update(() => ({ boards: kept, inMyBoards: true }));
      return true;
    };
    return this.#notices.attempt(write) ?? false;
  }
}

/** Without it, a browser may clear the storage when space is short or the site goes unvisited. */
function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  // It is missing on plain http, and refused in a sandbox. My boards offers the export either way.
  navigator.storage?.persist?.().catch(() => {});
}

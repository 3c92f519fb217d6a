// The `storage-key` attribute: restores an element, and saves its changes.

import type { Shell } from "../shell.js";
import { Memos } from "./memos.js";
import { idOf } from "./migration.js";
import { Notices } from "./notices.js";
import { OnShow } from "./on-show.js";
import { SavedHistory } from "./saved-history.js";
import { BoardStore } from "./store.js";
import type { Subject } from "./subject.js";
import { Tracker } from "./tracker.js";

type AutosaveShell = Pick<Shell, "host" | "frame" | "signal" | "redraw">;

/**
 * Call it whenever an element starts. If the `storage-key` is new, it gives `model` a new `saving`,
 * restores the element, and calls `setUp` for whatever else is to be remembered.
 */
export function autosave<Position extends object>(
  shell: AutosaveShell,
  subject: Subject<Position>,
  model: { saving: Autosave<Position> | undefined },
  setUp: (saving: Autosave<Position>) => void,
): void {
  const key = shell.host.getAttribute("storage-key");
  const name = `${shell.host.localName}:${key}`;
  if (!key || name !== model.saving?.name) {
    subject.history.onChange = undefined;
    model.saving = key ? new Autosave(shell, subject, name) : undefined;
    model.saving?.restore();
    if (model.saving) setUp(model.saving);
  }
  model.saving?.connect();
}

export class Autosave<Position extends object> {
  /** The element's tag and its `storage-key`. */
  readonly name: string;
  readonly subject: Subject<Position>;
  readonly store: BoardStore;
  readonly memos: Memos;
  readonly #shell: AutosaveShell;
  readonly #notices: Notices;
  readonly #onShow: OnShow<Position>;
  readonly #savedHistory: SavedHistory<Position>;
  #tracker: Tracker<Position>;
  /** Whether the board on show is this tab's, and not merely what another left. */
  #isOwn = false;

  constructor(shell: AutosaveShell, subject: Subject<Position>, name: string) {
    this.name = name;
    this.subject = subject;
    this.#shell = shell;
    this.#notices = new Notices(shell, () => this.#isOwn && this.#save());
    this.store = new BoardStore(name, this.#notices);
    this.memos = new Memos(name, this.#notices);
    this.#onShow = new OnShow(name, subject, this.store, this.#notices);
    this.#savedHistory = new SavedHistory(subject);
    this.#tracker = this.#track();
  }

  /** The id of the board on show. */
  get id(): string {
    return this.#tracker.id;
  }

  /** My boards, newest first, with the clock of the one on show up to date. */
  list(): ReturnType<BoardStore["all"]> {
    this.#tracker.saveClock();
    return this.store.all();
  }

  /** A position from a link, with the notes that were made on it if it is one of My boards. */
  withNotes(position: Position): Position {
    const { subject } = this;
    const notes = this.store.get(subject.identify(position))?.notes;
    return notes ? subject.revive({ ...subject.snapshot(position), notes }) : position;
  }

  restore(): void {
    const { history } = this.subject;
    const { own, latest, older } = this.#onShow.read();
    const memo = this.memos.open("sessionStorage", "history");
    const state = own ?? latest;
    // Quick typing, or a link, may have come before the engine was ready.
    const hasMoved = history.moments.length > 1;
    const isNewMarkup = this.#followMarkup();
    this.#isOwn = own !== undefined;
    if (state !== undefined) {
      if (hasMoved && this.subject.worth(history.present) === "work") this.#tracker.putAway();
      this.#show(state, own && memo.value);
    }
    if (older && !own) this.#offer(older);
    memo.follow(() => (this.#isOwn ? this.#savedHistory.write() : undefined));
    history.onChange = () => this.#isChanged() && this.#save();
    if (state === undefined && hasMoved) this.#save();
    if (state !== undefined && isNewMarkup) this.subject.open(this.subject.opening());
  }

  /** Listens to the page for as long as the element is in it. */
  connect(): void {
    const { frame, signal } = this.#shell;
    frame.prepend(this.#notices.element);
    const leave = () => this.#saveAll();
    document.addEventListener("visibilitychange", leave, { signal });
    addEventListener("pagehide", leave, { signal });
    signal.addEventListener("abort", () => {
      leave();
      this.#notices.element.remove();
    });
    this.store.watch((id, fate) => {
      if (fate === "deleted") this.#disown(id);
      // Another tab went on from this tab's board, so that is put back beside theirs.
      if (fate === "gone" && id === this.id && this.#isOwn) this.#tracker.putBack();
      this.#shell.redraw();
    }, signal);
  }

  /** Deleting the board on show takes it off the element too. */
  delete(id: string): void {
    this.#onShow.unlist(id);
    this.store.delete(id);
    this.#disown(id);
    if (id === this.id) this.subject.open(this.subject.opening());
    // There may be room now.
    else if (this.#isOwn) this.#save();
    this.#shell.redraw();
  }

  #track(): Tracker<Position> {
    return new Tracker(this.subject, this.store, (position) =>
      this.#savedHistory.snapshot(position),
    );
  }

  /** Says whether the host has put another puzzle here since the visitor last played. */
  #followMarkup(): boolean {
    const markup = this.subject.markup();
    const { value: before, follow } = this.memos.open("localStorage", "markup");
    follow(() => (this.#isOwn && markup ? markup : before));
    return markup !== "" && before !== undefined && before !== markup;
  }

  /** `historyJson` is taken up if it leads to `state`. */
  #show(state: string, historyJson: unknown): void {
    const { subject } = this;
    const id = idOf(subject, state) as string;
    const history = this.#savedHistory.read(historyJson);
    const present = history?.moments[history.at]?.state;
    if (history && present && subject.identify(present) === id) {
      subject.restore(history.moments, history.at);
    } else {
      const saved = this.store.get(id);
      const snapshot = saved && idOf(subject, saved.state) === id ? saved : { state };
      subject.restore([{ state: subject.revive(snapshot), board: 0 }], 0);
    }
    this.#tracker = this.#track();
    if (this.#isOwn) this.#tracker.putBack();
  }

  /** Someone who comes from an older script knows nothing of My boards yet. */
  #offer(state: string): void {
    const { subject } = this;
    const once = (act: () => void) => () => {
      this.#notices.dismiss("keepOther");
      act();
    };
    this.#notices.show("keepOther", [
      ["keepOpen", once(() => subject.open(subject.revive({ state })))],
      ["keepDiscard", once(() => this.delete(idOf(subject, state) as string))],
    ]);
  }

  /** A board that was deleted must not come back with a reload. */
  #disown(id: string): void {
    if (id !== this.id) return;
    this.#tracker.noteDeleted();
    this.#isOwn = false;
    this.#onShow.setOwn(undefined);
  }

  /** What an element merely finds out about the board that it opened on is not worth saving. */
  #isChanged(): boolean {
    const { present, moments } = this.subject.history;
    return this.#isOwn || moments.length > 1 || this.subject.identify(present) !== this.id;
  }

  #save(): void {
    const { present } = this.subject.history;
    const { state } = this.#savedHistory.snapshot(present);
    this.#isOwn = true;
    const outcomes = [
      this.#onShow.share(state, this.#tracker.hasLeft),
      this.#tracker.follow(),
      this.#onShow.setOwn(state),
    ];
    if (outcomes.every(Boolean)) this.#notices.dismiss("keepUnavailable");
    if (this.subject.worth(present) === "work") askToPersist();
  }

  /** All that is not saved with each move, and whatever storage had no room for. */
  #saveAll(): void {
    this.#tracker.saveClock();
    this.store.save([]);
    if (this.#isOwn)
      this.#onShow.setOwn(this.#savedHistory.snapshot(this.subject.history.present).state);
    this.memos.write();
  }
}

let hasAskedToPersist = false;

/** Without it, a browser may clear the storage when space is short or the site goes unvisited. */
function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  // It is missing on plain http, and refused in a sandbox. My boards offers the export either way.
  navigator.storage?.persist?.().catch(() => {});
}

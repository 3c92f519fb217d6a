// What an element remembers beside its boards, such as its settings and its undo history. Memos
// change often and may be large, so they are written a moment later, or as the page goes.

import type { Notices } from "./notices.js";
import { VERSION } from "./saved-board.js";
import { Slot, type StorageArea } from "./slot.js";

const DELAY_MILLISECONDS = 500;

interface Memo {
  slot: Slot;
  current(): unknown;
  /** What was last read or written. A string stands for itself, which spares copying a long one. */
  seen: string | undefined;
}

export class Memos {
  readonly #name: string;
  readonly #notices: Notices;
  readonly #memos: Memo[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(name: string, notices: Notices) {
    this.#name = name;
    this.#notices = notices;
  }

  /** What was remembered on a topic, and a way to store `current()` whenever that changes. */
  open(area: StorageArea, topic: string): { value: unknown; follow(current: () => unknown): void } {
    const slot = new Slot(area, `ninequeens:${topic}:${this.#name}`);
    const value = this.#notices.attempt(() => slot.read(memoIn))?.value;
    // Defaults are not written until they change.
    const follow = (current: () => unknown) =>
      this.#memos.push({ slot, current, seen: textOf(value ?? current()) });
    return { value, follow };
  }

  writeSoon(): void {
    this.#timer ??= setTimeout(() => this.write(), DELAY_MILLISECONDS);
  }

  write(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const memo of this.#memos) {
      const value = memo.current();
      const text = textOf(value);
      if (text === memo.seen) continue;
      this.#notices.attempt(() => {
        memo.slot.read(memoIn);
        // An outdated memo would be worse than none, should the new one not fit.
        memo.slot.clear();
        if (value !== undefined) memo.slot.write(JSON.stringify({ version: VERSION, value }));
        memo.seen = text;
      });
    }
  }
}

function memoIn({ version, value }: Record<string, unknown>): { value: unknown } | undefined {
  return version === VERSION ? { value } : undefined;
}

function textOf(value: unknown): string | undefined {
  return typeof value === "string" ? value : JSON.stringify(value);
}

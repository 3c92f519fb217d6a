// Boards in the browser's storage, in the format that docs/formats.md describes.

const VERSION = 1;

/** Past this many boards, the oldest is dropped. */
export const STORE_CAPACITY = 20;

/** The stored text is damaged, or comes from a newer version. */
export class Unreadable extends Error {}

/** A list of boards under one key, newest first. Every method throws where there is no storage. */
export class BoardStore {
  readonly key: string;
  readonly #area: "localStorage" | "sessionStorage";

  constructor(area: "localStorage" | "sessionStorage", name: string) {
    this.#area = area;
    this.key = `ninequeens:${name}`;
  }

  text(): string | null {
    return globalThis[this.#area].getItem(this.key);
  }

  /** Each board is the text of an element's `state`. */
  read(): string[] {
    const text = this.text();
    if (text === null) return [];
    try {
      const { version, boards } = JSON.parse(text);
      const allText = boards.every((board: unknown) => typeof board === "string");
      if (version === VERSION && allText) return boards;
    } catch {
      // Text of any other shape is unreadable too.
    }
    throw new Unreadable();
  }

  /** It reads before it writes, so what can't be read is never overwritten. */
  update(change: (boards: string[]) => string[]): void {
    const boards = [...new Set(change(this.read()))].slice(0, STORE_CAPACITY);
    if (boards.length === 0) this.clear();
    else globalThis[this.#area].setItem(this.key, JSON.stringify({ version: VERSION, boards }));
  }

  remove(board: string): void {
    this.update((boards) => boards.filter((each) => each !== board));
  }

  clear(): void {
    globalThis[this.#area].removeItem(this.key);
  }
}

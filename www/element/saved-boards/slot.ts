// One key of the browser's storage, which holds JSON. docs/formats.md describes what is stored.

export type StorageArea = "localStorage" | "sessionStorage";

/** The stored text is damaged, or comes from a newer version. */
export class Unreadable extends Error {
  readonly slot: Slot;

  constructor(slot: Slot) {
    super();
    this.slot = slot;
  }
}

/** Every method throws where there is no storage. */
export class Slot {
  readonly key: string;
  readonly #area: StorageArea;

  constructor(area: StorageArea, key: string) {
    this.#area = area;
    this.key = key;
  }

  text(): string | null {
    return globalThis[this.#area].getItem(this.key);
  }

  /** `check` gives nothing for JSON of the wrong shape, and may throw for it too. */
  read<Value>(check: (json: Record<string, unknown>) => Value | undefined): Value | undefined {
    const text = this.text();
    if (!text) return undefined;
    try {
      const value = check(JSON.parse(text));
      if (value !== undefined) return value;
    } catch {
      // Text that is no JSON is unreadable too.
    }
    throw new Unreadable(this);
  }

  write(text: string): void {
    globalThis[this.#area].setItem(this.key, text);
  }

  clear(): void {
    globalThis[this.#area].removeItem(this.key);
  }
}

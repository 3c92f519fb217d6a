// The boards that were last on show, in version 1 of the format, which older scripts read too.

import { Slot, type StorageArea } from "./slot.js";

const VERSION = 1;

export interface RecentBoards {
  /** Each is the text of an element's `state`, newest first. */
  boards: string[];
  /** An older script leaves this out, so its boards may be nowhere else. */
  inMyBoards?: boolean;
}

/** Every method throws where there is no storage. */
export class RecentList {
  readonly #slot: Slot;

  constructor(area: StorageArea, name: string) {
    this.#slot = new Slot(area, `ninequeens:${name}`);
  }

  read(): RecentBoards {
    return this.#slot.read(recentBoardsIn) ?? { boards: [], inMyBoards: true };
  }

  /** It reads before it writes, so what can't be read is never overwritten. */
  update(change: (recent: RecentBoards) => RecentBoards): void {
    const { boards, inMyBoards } = change(this.read());
    if (boards.length === 0) this.#slot.clear();
    else this.#slot.write(JSON.stringify({ version: VERSION, boards, inMyBoards }));
  }
}

function recentBoardsIn(json: Record<string, unknown>): RecentBoards | undefined {
  const { version, boards, inMyBoards } = json;
  const isList = Array.isArray(boards) && boards.every((board) => typeof board === "string");
  return version === VERSION && isList ? { boards, inMyBoards: inMyBoards === true } : undefined;
}

// An open collection, as it is remembered for a reload: its text, and the visits to its puzzles.

import type { Autosave } from "../../element/saved-boards/autosave.js";
import type { Position } from "../model/position.js";
import type { Visit } from "./visits.js";

/** A longer text would crowd the undo history out of the tab's storage. */
const MOST_BYTES = 2 ** 20;
const TOO_LARGE = "large:";

export interface OpenCollection {
  /** What `packed` made of its source. */
  text: string;
  visits: Visit[];
}

/** A file's bytes are kept as they are, so that it is read again in the same encoding. */
export async function packed(source: string | Blob): Promise<string> {
  if (typeof source === "string") return source.length > MOST_BYTES ? TOO_LARGE : `text:${source}`;
  if (source.size > MOST_BYTES) return TOO_LARGE;
  const bytes = new Uint8Array(await source.arrayBuffer());
  return `bytes:${btoa([...bytes].map((byte) => String.fromCharCode(byte)).join(""))}`;
}

function unpacked(text: string): string | Blob | undefined {
  const content = text.slice(text.indexOf(":") + 1);
  if (text.startsWith("text:")) return content;
  if (!text.startsWith("bytes:")) return undefined;
  return new Blob([Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0))]);
}

/**
 * From now on remembers `current()`. Gives what was open before the reload, which has no `source`
 * if it was too large or can't be read.
 */
export function rememberCollection(
  { memos, subject }: Autosave<Position>,
  current: () => OpenCollection | undefined,
): (OpenCollection & { source?: string | Blob }) | undefined {
  const text = memos.open("sessionStorage", "collection");
  const visits = memos.open("sessionStorage", "visits");
  text.follow(() => current()?.text);
  visits.follow(() =>
    current()?.visits.map(({ position, ...visit }) => ({
      ...visit,
      ...subject.snapshot(position),
    })),
  );
  if (typeof text.value !== "string") return undefined;
  try {
    const saved = visits.value as (Omit<Visit, "position"> & { state: string })[];
    return {
      text: text.value,
      source: unpacked(text.value),
      visits: saved.map(({ index, board, ...rest }) => ({
        index,
        board,
        position: subject.revive(rest),
      })),
    };
  } catch {
    return { text: text.value, visits: [] };
  }
}

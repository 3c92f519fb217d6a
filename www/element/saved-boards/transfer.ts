// My boards as one file, out and in.

import { codedError } from "../../api/errors.js";
import { type SavedBoard, savedBoardIn, VERSION } from "./saved-board.js";
import type { BoardStore } from "./store.js";
import type { Subject } from "./subject.js";

/** More than a browser's storage would take. */
const MOST_MEGABYTES = 10;

export interface Imported {
  added: number;
  /** Those that were here already, and stay as they are. */
  known: number;
  /** Each that can't be read, by its number in the file. */
  refused: { number: number; error: unknown }[];
}

/** `element` is the tag of the boards' element. */
export function exportBoards(store: BoardStore, element: string): Blob {
  const boards = store.all().map(([, board]) => board);
  const text = JSON.stringify({ version: VERSION, element, boards }, undefined, 2);
  return new Blob([text, "\n"], { type: "application/json" });
}

/** Whether a text that was meant as something else is an export, as far as its start shows. */
export function isExport(text: string): boolean {
  return /^\s*\{\s*"version":\s*\d+,\s*"element":/.test(text);
}

/** Throws, and adds nothing, unless it is a file of this element's boards. */
export async function importBoards<Position>(
  file: Blob,
  element: string,
  subject: Subject<Position>,
  store: BoardStore,
): Promise<Imported> {
  const added = new Map<string, SavedBoard>();
  const imported: Imported = { added: 0, known: 0, refused: [] };
  (await boardsIn(file, element)).forEach((json, index) => {
    try {
      const board = savedBoardIn(json);
      if (!board) throw codedError("invalid-argument", "attribute-import-not-a-board");
      const id = subject.identify(subject.revive(board));
      if (store.get(id) || added.has(id)) imported.known++;
      else added.set(id, board);
    } catch (error) {
      imported.refused.push({ number: index + 1, error });
    }
  });
  store.save([...added]);
  return { ...imported, added: added.size };
}

async function boardsIn(file: Blob, wanted: string): Promise<unknown[]> {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw codedError("limit-exceeded", "attribute-import-too-large", { most: MOST_MEGABYTES });
  }
  const { version, element, boards } = Object(parse(await file.text()));
  if (version > VERSION) throw codedError("invalid-argument", "attribute-import-newer");
  if (version !== VERSION || !Array.isArray(boards)) {
    throw codedError("invalid-argument", "attribute-import-not-boards");
  }
  if (element !== wanted) throw codedError("invalid-argument", "attribute-import-other-element");
  return boards;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = (error as Error).message;
    throw codedError("invalid-argument", "attribute-import-not-json", { reason });
  }
}

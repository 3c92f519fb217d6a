// Takes the boards that an older script saved into My boards. Their list stays as it is until
// every one of them is safely stored.

import type { SavedBoard } from "./saved-board.js";
import type { BoardStore } from "./store.js";
import type { Subject } from "./subject.js";

/** The position in a link's text, if it can be read. */
function positionIn<Position>(subject: Subject<Position>, state: string) {
  try {
    return subject.revive({ state });
  } catch {
    return undefined;
  }
}

/** The id of a link's board, if it can be read. */
export function idOf<Position>(subject: Subject<Position>, state: string): string | undefined {
  const position = positionIn(subject, state);
  return position && subject.identify(position);
}

/** `states` are newest first, and undated. Says whether all that can be read are stored. */
export function migrate<Position>(
  subject: Subject<Position>,
  store: BoardStore,
  states: string[],
): boolean {
  const now = Date.now();
  const added = states.flatMap((state, age): [string, SavedBoard][] => {
    const position = positionIn(subject, state);
    if (!position || subject.worth(position) === "nothing") return [];
    const id = subject.identify(position);
    // Nothing says whether its clues were typed, so it counts as work.
    return store.get(id) ? [] : [[id, { state, time: now - 1 - age, worked: true }]];
  });
  return store.save(added.reverse());
}

// Which of the API's functions gives the layout that a position needs.

import { seedOrRandom } from "../../api/options.js";
import * as queens from "../../api/queens/index.js";
import { distinctLayout } from "../../api/queens/inspect.js";
import { FEW_LAYOUTS, walkTo } from "../../api/queens/listing.js";
import type { WorkOptions } from "../../api/workers/options.js";
import { enumeratesQuickly, isTiny, LARGEST } from "./limits.js";
import { hasConstraints, optionsFor, type Position } from "./position.js";

export type Found = Pick<Position, "layout" | "place" | "seed">;

/** Up to here the first layout of an open board takes well under a millisecond. */
const LARGEST_INSTANT = 15;

/** The position's layout, if that is cheap enough to find between two frames. */
export function findAtOnce(position: Position): Found | undefined {
  const { n, place = 0 } = position;
  const isOpen = n <= LARGEST_INSTANT && place === 0 && !hasConstraints(position);
  if (!isOpen && !isTiny(position)) return undefined;
  let passed = 0;
  for (const layout of queens.layouts(n, optionsFor(position))) {
    if (passed++ === place) return { layout, place };
  }
  return { layout: null };
}

/** The layout that the position asks for by number, or else the best one to open on. */
export async function findOpening(position: Position, work: WorkOptions): Promise<Found> {
  if (position.place !== undefined) return findByPlace(position, position.place, work);
  // On a large board with constraints the first layout may take minutes, and any other a moment.
  const inOrder = hasConstraints(position)
    ? enumeratesQuickly(position)
    : position.n <= LARGEST.listed;
  return inOrder ? findByPlace(position, 0, work) : findBySeed(position, position.seed ?? 0, work);
}

export async function findByPlace(
  position: Position,
  place: number,
  work: WorkOptions,
): Promise<Found> {
  const { n } = position;
  const options = optionsFor(position, work);
  if (place > FEW_LAYOUTS && n <= LARGEST.numbered) {
    const total = await queens.index(n, options);
    return { layout: place < total ? await queens.nth(n, place, options) : null, place };
  }
  return { layout: await walkTo(n, place, options), place };
}

export async function findLast(position: Position, work: WorkOptions): Promise<Found> {
  return { layout: await queens.last(position.n, optionsFor(position, work)), place: undefined };
}

/** The layout `by` places along, or as near to that as the list reaches. */
export async function findNeighbour(position: Position, by: number, work: WorkOptions) {
  const step = by > 0 ? queens.next : queens.previous;
  // A layout that was turned or flipped steps on from the distinct one that it came from.
  const start = position.layout ?? [];
  let layout = position.distinct ? distinctLayout(start) : [...start];
  let taken = 0;
  for (; taken !== by; taken += Math.sign(by)) {
    const neighbour = await step(layout, optionsFor(position, { signal: work.signal }));
    if (!neighbour) break;
    layout = neighbour;
  }
  const { place = -1 } = position;
  return { layout, place: place < 0 ? undefined : place + taken, taken };
}

/** With the `total` known, every layout but the present one is equally likely. */
export async function findRandom(
  position: Position,
  total: number | undefined,
  work: WorkOptions,
): Promise<Found> {
  const { n, distinct, place = 0 } = position;
  if (n > LARGEST.numbered || (total === undefined && !distinct)) {
    return findBySeed(position, seedOrRandom(undefined), work);
  }
  const count = total ?? (await queens.index(n, optionsFor(position, work)));
  const skip = 1 + Math.floor(Math.random() * (count - 1));
  return findByPlace(position, (place + skip) % count, work);
}

async function findBySeed(position: Position, seed: number, work: WorkOptions): Promise<Found> {
  const { n, pinned, blocked } = position;
  const layout = await queens.find(n, { seed, pinned, blocked, ...work });
  return { layout, seed, place: undefined };
}

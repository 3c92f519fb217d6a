// A board's immutable state, and the moves that need no layout found.

import * as queens from "../../api/queens/index.js";
import { allows, flipSquares, turnSquares } from "../../api/queens/inspect.js";
import type { WorkOptions } from "../../api/workers/options.js";
import { includes, type Square } from "./square.js";

export type Layout = number[] | Uint32Array;
/** What a visitor can demand of a square. */
export type Constraint = "pinned" | "blocked";

export interface Position {
  readonly n: number;
  readonly pinned: Square[];
  readonly blocked: Square[];
  readonly distinct: boolean;
  /** Missing until it is found, and `null` if there is none. */
  readonly layout?: Layout | null;
  /** The layout's number from 0, where that is known or asked for. -1 if it is not listed. */
  readonly place?: number;
  /** What `queens.find` is given, for a layout that is not found by its order. */
  readonly seed?: number;
  /** The visitor is placing the queens, so the layout is kept from them. */
  readonly byHand?: boolean;
}

export function blank(n: number): Position {
  return { n, pinned: [], blocked: [], distinct: false };
}

export function hasConstraints({ pinned, blocked }: Position): boolean {
  return pinned.length + blocked.length > 0;
}

/** Whether going from `before` to `position` keeps all that the visitor has placed. */
export function keepsWork(position: Position, before: Position): boolean {
  const keeps = (constraint: Constraint) =>
    before[constraint].every((square) => includes(position[constraint], square));
  const isSameGame = position.n === before.n && (position.byHand || !before.byHand);
  return !hasConstraints(before) || Boolean(isSameGame && keeps("pinned") && keeps("blocked"));
}

/** The options that the API needs to list this position's layouts. */
export function optionsFor({ pinned, blocked, distinct }: Position, work?: WorkOptions) {
  return { pinned, blocked, distinct, ...work };
}

/** Whether the pins alone make a layout. */
export function isFinished({ n, pinned, layout }: Position): boolean {
  return pinned.length === n && Boolean(layout);
}

export function shownLayout(position: Position): Layout | null {
  return position.byHand && !isFinished(position) ? null : (position.layout ?? null);
}

export function honoursConstraints(layout: Layout, position: Position): boolean {
  return !hasConstraints(position) || allows(position.n, position, layout);
}

/** The layout stays on show if the new constraints allow it. */
export function withConstraints(
  position: Position,
  constraints: Partial<Pick<Position, Constraint>>,
): Position {
  const next = { ...position, ...constraints, place: undefined };
  return next.layout && honoursConstraints(next.layout, next)
    ? next
    : { ...next, layout: undefined };
}

export function withoutConstraints(position: Position): Position {
  return withConstraints(position, { pinned: [], blocked: [] });
}

export function toggled(position: Position, constraint: Constraint, square: Square): Position {
  const others = position[constraint].filter((each) => !includes([square], each));
  const squares = others.length < position[constraint].length ? others : [...others, square];
  return withConstraints(position, { [constraint]: squares });
}

export function erased(position: Position, square: Square): Position {
  const constraints = (["pinned", "blocked"] as const).filter((constraint) =>
    includes(position[constraint], square),
  );
  return constraints.reduce((next, constraint) => toggled(next, constraint, square), position);
}

/** The whole board a quarter turn clockwise, constraints and all. */
export function turned(position: Position): Position {
  return moved(position, queens.turn, turnSquares);
}

/** The whole board mirrored from left to right, constraints and all. */
export function flipped(position: Position): Position {
  return moved(position, queens.flip, flipSquares);
}

function moved(
  position: Position,
  moveLayout: (layout: Layout) => Layout,
  moveSquares: (n: number, squares: Square[]) => Square[],
): Position {
  return {
    ...position,
    layout: position.layout && moveLayout(position.layout),
    place: undefined,
    pinned: moveSquares(position.n, position.pinned),
    blocked: moveSquares(position.n, position.blocked),
  };
}

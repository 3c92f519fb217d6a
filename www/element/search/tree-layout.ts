// Where the nodes of a search's tree go. Its tips stand side by side in the order in which they were
// reached, and every other node stands over the middle of its children.

import type { SearchTree, TreeNode } from "../../api/search-tree.js";

/** The tree of six queens is just this wide, in dead ends and solutions. */
const WIDEST = 50;
/** A search that takes more steps is not run ahead. */
const LONGEST_SMALL_SEARCH = 10_000;
/** A folded branch takes the room of this many tips. */
export const FOLD_WIDTH = 3;

export type SpotKind = "start" | "path" | "tried" | "dead-end" | "solution" | "folded";

export interface Spot {
  /** The root has none. */
  node: TreeNode | undefined;
  parent: Spot | undefined;
  /** The step that made it. */
  step: number;
  kind: SpotKind;
  isOnPath: boolean;
  /** In tips from the left, and in placements from the top. */
  across: number;
  level: number;
}

export interface TreeLayout {
  /** In the order of their steps. */
  spots: Spot[];
  /** In tips and in levels, with room for what is yet to come if that is known. */
  width: number;
  height: number;
}

/** All the nodes that a search will have, if they are few. With them, no node moves as it grows. */
export function foresee(fresh: SearchTree<unknown>): TreeNode[] | undefined {
  fresh.advance(LONGEST_SMALL_SEARCH);
  const nodes = fresh.done ? fresh.outline(WIDEST) : undefined;
  return nodes?.length === (fresh.snapshot as { placements: number }).placements
    ? nodes
    : undefined;
}

export function layOut(search: SearchTree<unknown>, foreseen: TreeNode[] | undefined): TreeLayout {
  const [now, nodes] = [search.steps, foreseen ?? search.outline(WIDEST)];
  const common = { node: undefined, parent: undefined, step: 0, across: 0, level: 0 };
  const root: Spot = { ...common, kind: "start", isOnPath: true };
  const spots = [root];
  let [width, next] = [0, 0];

  const place = (spot: Spot) => {
    const children: Spot[] = [];
    for (let node = nodes[next]; node?.depth === spot.level; node = nodes[next]) {
      const isOnPath = !node.finish || node.finish.step > now;
      const kind = kindOf(node, isOnPath, nodes[++next]?.depth === node.depth + 1);
      const level = spot.level + 1;
      const child = { node, parent: spot, step: node.step, kind, isOnPath, across: 0, level };
      children.push(child);
      spots.push(child);
      place(child);
    }
    const [first, last] = [children[0], children.at(-1)];
    const room = first ? 0 : spot.kind === "folded" ? FOLD_WIDTH : 1;
    spot.across = first && last ? (first.across + last.across) / 2 : width + room / 2;
    width += room;
  };
  place(root);
  const height = Math.max(...spots.map(({ level }) => level));
  return { spots: spots.filter(({ step }) => step <= now), width, height };
}

function kindOf(node: TreeNode, isOnPath: boolean, hasChildren: boolean): SpotKind {
  if (node.isSolution) return "solution";
  if (isOnPath) return "path";
  if (hasChildren) return "tried";
  return node.finish?.placements === 1 ? "dead-end" : "folded";
}

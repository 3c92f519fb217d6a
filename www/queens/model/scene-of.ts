// The scenes that need the engine to say what is attacked.

import * as queens from "../../api/queens/index.js";
import type { HeatMap } from "../../api/queens/types.js";
import type { Scene } from "../figure/scene.js";
import { hasConstraints, type Position, shownLayout } from "./position.js";
import type { Square } from "./square.js";

export function sceneOf(position: Position, heat?: HeatMap): Scene {
  const { n, pinned, blocked } = position;
  const faults = hasConstraints(position)
    ? queens.inspect(n, { pinned, blocked })
    : { conflicts: [], pinnedAndBlocked: [] };
  return { n, columns: shownLayout(position) ?? [], pinned, blocked, heat, ...faults };
}

export function withPointedQueen(scene: Scene, queen: Square): Scene {
  const { attacked } = queens.inspect(scene.n, { pinned: [queen] });
  return { ...scene, pointed: { queen, attacks: attacked } };
}

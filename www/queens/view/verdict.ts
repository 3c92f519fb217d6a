// The sentences of the status line.

import * as queens from "../../api/queens/index.js";
import type { Values } from "../../element/labels.js";
import type { Scene } from "../figure/scene.js";
import type { Label } from "../labels.js";
import type { Explorer } from "../model/explorer.js";
import { LARGEST } from "../model/limits.js";
import { hasConstraints, isFinished, type Position } from "../model/position.js";
import { publishedTotal } from "../model/published.js";

export type Sentence = [label: Label, values?: Values];

/** A headline, and what there is to add to it. */
export function verdict(explorer: Explorer, scene: Scene, hinting: boolean): Sentence[] {
  const { position, seeking, statistics } = explorer;
  const { n, layout, pinned, byHand } = position;
  if (isFinished(position)) return [["finished"], ["finishedDetail"]];
  if (byHand && hasConstraints(position)) {
    const remark = fault(scene) ?? (hinting ? prospects(statistics.total) : undefined);
    return [["placed", { count: pinned.length, n }], ...(remark ? [remark] : [])];
  }
  if (layout === null) {
    return [
      ["none"],
      fault(scene) ?? [hasConstraints(position) ? "noneWithMarks" : "noneOfSize", { n }],
    ];
  }
  if (byHand) return [["placed", { count: 0, n }]];
  if (!layout) return seeking.running ? [["looking"]] : [["notFoundYet"], ["mayTakeLong"]];
  return [headline(position, statistics.total), ...remarks(position)];
}

function headline({ n, place, distinct }: Position, total: number | undefined): Sentence {
  if (place === -1) return ["unlisted"];
  if (place === undefined) {
    return total === undefined || distinct ? ["someLayout", { n }] : ["oneOfTotal", { total }];
  }
  const number = place + 1;
  if (total === undefined) return [distinct ? "distinctLayout" : "layout", { number }];
  return [distinct ? "distinctOf" : "layoutOf", { number, total }];
}

function remarks(position: Position): Sentence[] {
  const { n, layout, distinct } = position;
  const total = publishedTotal(n, distinct);
  const sentences: Sentence[] = [];
  if (hasConstraints(position)) sentences.push(["withMarks"]);
  else if (total) sentences.push(["published", { total }]);
  const symmetry = layout && n <= LARGEST.constrained ? queens.symmetry(layout) : "none";
  if (symmetry !== "none") sentences.push([symmetry === "half-turn" ? "halfTurn" : "quarterTurn"]);
  return sentences;
}

function fault({ conflicts: [pair], pinnedAndBlocked: [square] }: Scene): Sentence | undefined {
  const numbers = (pair?.flat() ?? square)?.map((at) => at + 1);
  if (!numbers) return undefined;
  const [row = 0, column = 0, otherRow = 0, otherColumn = 0] = numbers;
  return [pair ? "pinsAttack" : "pinOnBlock", { row, column, otherRow, otherColumn }];
}

function prospects(total: number | undefined): Sentence | undefined {
  if (total === undefined) return undefined;
  return total === 0 ? ["deadEnd"] : ["remaining", { total }];
}

/** Rounded to no more precision than an estimate has. */
export function timeLeft(seconds: number): Sentence {
  if (seconds < 10) return ["secondsLeft", { count: Math.ceil(seconds) }];
  if (seconds < 90) return ["secondsLeft", { count: Math.round(seconds / 5) * 5 }];
  const roughly = (count: number) => ({ count: Number(Math.round(count).toPrecision(2)) });
  if (seconds < 90 * 60) return ["minutesLeft", roughly(seconds / 60)];
  if (seconds < 48 * 3600) return ["hoursLeft", roughly(seconds / 3600)];
  return ["daysLeft", roughly(seconds / 86_400)];
}

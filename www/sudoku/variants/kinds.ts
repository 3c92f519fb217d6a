// The kinds of puzzle that can be made.

import { KINDS as LARGEST } from "../../api/generated/variants/constants.js";
import type { Rule, VariantKind } from "../../api/variants/types.js";
import type { Label } from "../labels.js";
import type { SudokuModel } from "../model/model.js";
import type { Position } from "../model/position.js";

export const KINDS: Record<VariantKind, Label> = {
  classic: "kindClassic",
  diagonal: "kindDiagonal",
  jigsaw: "kindJigsaw",
  killer: "kindKiller",
  thermo: "kindThermo",
  arrow: "kindArrow",
  kropki: "kindKropki",
  sandwich: "kindSandwich",
  "anti-knight": "kindAntiKnight",
};

export function largestSizeOf(kind: string): number {
  return LARGEST.find(([each]) => each === kind)?.[1] as number;
}

/** The kinds that a rule gives away. */
const KIND_OF_RULE: Partial<Record<Rule["type"], VariantKind>> = {
  diagonal: "diagonal",
  cage: "killer",
  thermo: "thermo",
  arrow: "arrow",
  difference: "kropki",
  ratio: "kropki",
  "all-dots": "kropki",
  sandwich: "sandwich",
  "anti-knight": "anti-knight",
};

/** Such as "6×6 Killer", for a variant that has no name. */
export function variantName(model: SudokuModel, { geometry: { size }, setting }: Position): string {
  const kinds = new Set(setting.rules?.map(({ type }) => KIND_OF_RULE[type]));
  if (Array.isArray(setting.regions)) kinds.add("jigsaw");
  const [kind] = kinds.size > 0 ? kinds : ["classic" as const];
  return model.say("sizeAndKind", {
    size,
    kind: model.say(kind && kinds.size < 2 ? KINDS[kind] : "kindOther"),
  });
}

// What a setter can draw, and how picked cells and typed digits become each rule.

import { range } from "../../api/range.js";
import type { Rule } from "../../api/variants/types.js";
import type { Label } from "../../sudoku/labels.js";
import { rayFrom } from "../figure/drawing.js";

export interface RuleTool {
  /** How to draw it. */
  help: Label;
  /** So many cells finish it by themselves. */
  enough?: number;
  /** It is not added until its number or its digits are typed. */
  needsValue?: boolean;
  /** The rule on these cells, with its usual value, or nothing if it can't lie on them. */
  make(cells: number[], size: number): Rule | undefined;
}

type Fields = Record<string, unknown>;

const onCells = (
  help: Label,
  least: number,
  type: Rule["type"],
  fields: Fields = {},
): RuleTool => ({
  help,
  make: (cells) => (cells.length >= least ? ({ type, cells, ...fields } as Rule) : undefined),
});
const patch = (type: Rule["type"], least = 2) => onCells("helpPatch", least, type);
const line = (type: Rule["type"], fields?: Fields) => onCells("helpLine", 2, type, fields);

const pair = (type: Rule["type"], fields: Fields = {}, help: Label = "helpPair"): RuleTool => ({
  help,
  enough: 2,
  make: (cells) => (cells.length === 2 ? ({ type, cells, ...fields } as Rule) : undefined),
});

const parity = (rest: number): RuleTool => ({
  help: "helpCells",
  enough: 1,
  make: (cells, size) => ({
    type: "allowed",
    cells,
    digits: range(size + 1).filter((digit) => digit > 0 && digit % 2 === rest),
  }),
});

const arrow = (digits: number): RuleTool => ({
  help: "helpArrow",
  make: (cells) =>
    cells.length > digits
      ? { type: "arrow", circle: cells.slice(0, digits), cells: cells.slice(digits) }
      : undefined,
});

const STRAIGHT = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;
const SLANTED = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;

/** The one line from the edge that starts with these cells. */
const outside = (type: Rule["type"], ways: typeof STRAIGHT | typeof SLANTED): RuleTool => ({
  help: "helpOutside",
  needsValue: true,
  make(cells, size) {
    const first = cells[0] as number;
    const fromEdge = ways.filter(
      ([across, down]) => rayFrom(first, [-across, -down], size).length === 1,
    );
    const rays = fromEdge.map((way) => rayFrom(first, way, size));
    const [ray, other] = rays.filter((each) => cells.every((cell) => each.includes(cell)));
    return ray && !other ? ({ type, cells: ray, value: 0 } as Rule) : undefined;
  },
});

const index: RuleTool = {
  help: "helpIndex",
  enough: 2,
  make([pointer = 0, other], size) {
    const lines = [
      rayFrom(pointer - (pointer % size), [1, 0], size),
      rayFrom(pointer % size, [0, 1], size),
    ];
    const cells = lines.find((each) => other !== undefined && each.includes(other));
    return cells && { type: "index", cells, value: cells.indexOf(pointer) + 1 };
  },
};

/** Any cells that reach across a block of four stand for that block. */
const quad: RuleTool = {
  help: "helpQuad",
  needsValue: true,
  make(picked, size) {
    const [columns, rows] = [
      picked.map((cell) => cell % size),
      picked.map((cell) => Math.floor(cell / size)),
    ];
    const spansTwo = (lines: number[]) => Math.max(...lines) - Math.min(...lines) === 1;
    const first = Math.min(...rows) * size + Math.min(...columns);
    const cells = [first, first + 1, first + size, first + size + 1];
    return spansTwo(columns) && spansTwo(rows) ? { type: "quad", cells, digits: [] } : undefined;
  },
};

/** By their labels. */
export const RULE_TOOLS = {
  toolCage: onCells("helpCage", 1, "cage"),
  toolThermo: onCells("helpThermo", 2, "thermo"),
  toolArrow: arrow(1),
  toolLongArrow: arrow(2),
  toolWhiteDot: pair("difference", { value: 1 }),
  toolBlackDot: pair("ratio", { value: 2 }),
  toolX: pair("xv", { value: 10 }),
  toolV: pair("xv", { value: 5 }),
  toolGreater: pair("greater", {}, "helpGreater"),
  toolWhisper: line("whisper", { value: 5 }),
  toolRenban: line("renban"),
  toolPalindrome: line("palindrome"),
  toolBetween: line("between"),
  toolEntropic: line("entropic"),
  toolModular: line("modular", { value: 3 }),
  toolZipper: line("zipper"),
  toolRegionSum: line("region-sum"),
  toolLittleKiller: outside("little-killer", SLANTED),
  toolSandwich: outside("sandwich", STRAIGHT),
  toolXSum: outside("x-sum", STRAIGHT),
  toolSkyscraper: outside("skyscraper", STRAIGHT),
  toolOdd: parity(1),
  toolEven: parity(0),
  toolAllowed: { ...onCells("helpAllowed", 1, "allowed", { digits: [] }), needsValue: true },
  toolQuad: quad,
  toolDistinct: patch("distinct"),
  toolSame: patch("same"),
  toolIndex: index,
} satisfies Partial<Record<Label, RuleTool>>;

export type RuleToolName = keyof typeof RULE_TOOLS;

export const WHOLE_GRID_RULES = {
  ruleDiagonalDown: { type: "diagonal", direction: "down" },
  ruleDiagonalUp: { type: "diagonal", direction: "up" },
  ruleAntiKnight: { type: "anti-knight" },
  ruleAntiKing: { type: "anti-king" },
  ruleNonConsecutive: { type: "non-consecutive" },
  ruleDisjoint: { type: "disjoint" },
  ruleAllDots: { type: "all-dots" },
  ruleAllWhiteDots: { type: "all-dots", only: "difference" },
  ruleAllBlackDots: { type: "all-dots", only: "ratio" },
  ruleAllXv: { type: "all-xv" },
} satisfies Partial<Record<Label, Rule>>;

/** The tool that draws rules like this one, so that it can be drawn again. */
export function toolFor(rule: Rule, size: number): RuleTool | undefined {
  if (rule.type === "arrow") return arrow(rule.circle.length);
  const samples = [
    [0, 1],
    [0, size + 1],
  ];
  return Object.values<RuleTool>(RULE_TOOLS).find((tool) =>
    samples.some((cells) => tool.make(cells, size)?.type === rule.type),
  );
}

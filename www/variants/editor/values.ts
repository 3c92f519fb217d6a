// Typing a rule's number, or its digits.

import type { Rule } from "../../api/variants/types.js";

/** No sum of a whole grid has more figures. */
const LARGEST_VALUE = 9999;

export function takesValue(rule: Rule): boolean {
  return rule.type === "cage" || "digits" in rule || ("value" in rule && rule.type !== "index");
}

/** The first key replaces what the rule had, and later ones add to that. */
export function typedInto(rule: Rule, digit: number, isFirst: boolean): Rule {
  if ("digits" in rule) {
    const before = isFirst ? [] : rule.digits;
    const isFull =
      rule.type === "quad" ? before.length === rule.cells.length : before.includes(digit);
    return digit === 0 || isFull ? rule : { ...rule, digits: [...before, digit] };
  }
  const longer = 10 * (isFirst ? 0 : ((rule as { value?: number }).value ?? 0)) + digit;
  return withValue(rule, longer > LARGEST_VALUE ? digit : longer);
}

/** Without its last figure or digit. With none left to take, it is nothing. */
export function erasedFrom(rule: Rule): Rule | undefined {
  if ("digits" in rule)
    return rule.digits.length > 1 ? { ...rule, digits: rule.digits.slice(0, -1) } : undefined;
  const { value, ...bare } = rule as Rule & { value?: number };
  if (value === undefined || !takesValue(rule)) return undefined;
  if (value >= 10) return withValue(rule, Math.floor(value / 10));
  return rule.type === "cage" ? (bare as Rule) : undefined;
}

/** A rule on other cells, with the number or the digits of the one that it replaces. */
export function inheriting(rule: Rule, old: Rule): Rule {
  const { value, digits } = old as { value?: number; digits?: number[] };
  return takesValue(rule)
    ? ({ ...rule, ...(value !== undefined && { value }), ...(digits && { digits }) } as Rule)
    : rule;
}

/** Whether they are one rule, but for what is typed into it. */
export function areTwins(a: Rule, b: Rule): boolean {
  const bare = (rule: Rule) => {
    const cells = rule.type === "cage" && { cells: rule.cells.toSorted() };
    const typed = takesValue(rule) && { value: undefined, digits: undefined };
    return JSON.stringify(Object.entries({ ...rule, ...cells, ...typed }).sort());
  };
  return bare(a) === bare(b);
}

function withValue(rule: Rule, value: number): Rule {
  const least = rule.type === "ratio" || rule.type === "modular" ? 1 : 0;
  return value < least ? rule : ({ ...rule, value } as Rule);
}

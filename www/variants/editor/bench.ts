// What the setter is doing: the tool in hand, the rule that is chosen, and what each key and tap does.

import type { Rule } from "../../api/variants/types.js";
import type { SudokuModel } from "../../sudoku/model/model.js";
import type { Position } from "../../sudoku/model/position.js";
import { cellsOfRule } from "../figure/drawing.js";
import { regionsIn, rulesIn, withRegion, withRule } from "./edits.js";
import { RULE_TOOLS, type RuleTool, type RuleToolName, toolFor } from "./tools.js";
import { areTwins, erasedFrom, inheriting, takesValue, typedInto } from "./values.js";

export type ToolName = "toolClues" | "toolRegions" | "toolSelect" | RuleToolName;

export class Bench {
  readonly #model: SudokuModel;
  #toolName: ToolName = "toolClues";
  /** A rule is never changed in place, so one that Undo has taken away is simply no longer there. */
  #chosen: Rule | undefined;
  #isRedrawing = false;
  /** The position after the last key of a value. The next key goes on from it, in the same move. */
  #typedAt: Position | undefined;

  constructor(model: SudokuModel) {
    this.#model = model;
  }

  get toolName(): ToolName {
    return this.#toolName;
  }

  set toolName(name: ToolName) {
    this.#toolName = name;
    this.choose(undefined);
  }

  /** The chosen rule's index, or -1. */
  get index(): number {
    return rulesIn(this.#model.position).indexOf(this.#chosen as Rule);
  }

  get chosen(): Rule | undefined {
    return this.index < 0 ? undefined : this.#chosen;
  }

  get isRedrawing(): boolean {
    return this.#isRedrawing && this.index >= 0;
  }

  /** The tool that picked cells go to. */
  get tool(): RuleTool | undefined {
    if (this.isRedrawing) return toolFor(this.#chosen as Rule, this.#model.geometry.size);
    return (RULE_TOOLS as Partial<Record<ToolName, RuleTool>>)[this.#toolName];
  }

  /** The rule that the picked cells would make. */
  get draft(): Rule | undefined {
    const { picked, geometry } = this.#model;
    const rule = picked.length > 0 ? this.tool?.make(picked, geometry.size) : undefined;
    return rule && this.isRedrawing ? inheriting(rule, this.#chosen as Rule) : rule;
  }

  get awaitsValue(): boolean {
    return Boolean(this.tool?.needsValue) && !this.isRedrawing;
  }

  choose(rule: Rule | undefined): void {
    this.#chosen = rule;
    this.#isRedrawing = false;
    this.#typedAt = undefined;
    this.#model.select(this.#model.selected);
  }

  /** From the list of rules. Clues and regions have keys of their own, so those tools are put down. */
  chooseListed(rule: Rule): void {
    if (!this.tool) this.#toolName = "toolSelect";
    this.choose(rule);
  }

  redraw(): void {
    this.#isRedrawing = true;
    this.#model.select(this.#model.selected);
  }

  onPicked(how: "tap" | "drag" | "enter"): void {
    const model = this.#model;
    if (how === "enter" && model.picked.length === 0) model.pick([model.selected]);
    const before = this.#chosen;
    if (!this.isRedrawing) this.#chosen = undefined;
    const { picked } = model;
    const { tool } = this;
    if (this.#toolName === "toolRegions") {
      if (how !== "tap") this.paint(regionsIn(model.position)[picked[0] as number] as number);
    } else if (
      !tool ||
      (how !== "drag" && picked.length === 1 && this.#isCaged(picked[0] as number))
    )
      this.#chooseAt(model.selected, before);
    else if (how !== "tap" || picked.length === tool.enough) {
      if (!this.awaitsValue || !this.draft) this.add();
    }
  }

  /** It takes the place of a rule that differs only in its number or its digits. */
  add(rule = this.draft): void {
    const model = this.#model;
    if (!rule) {
      model.select(model.selected);
      model.announce(model.say("notARule"));
      return;
    }
    const rules = rulesIn(model.position);
    const twin = this.isRedrawing ? undefined : rules.find((each) => areTwins(each, rule));
    const index = this.isRedrawing ? this.index : twin ? rules.indexOf(twin) : rules.length;
    this.#put(index, { ...twin, ...rule });
    this.choose(rulesIn(model.position)[index]);
  }

  remove(): void {
    if (this.chosen) this.#put(this.index, undefined);
    this.choose(undefined);
  }

  paint(region: number): void {
    const model = this.#model;
    model.move(withRegion(model.position, model.selection, region));
    model.select(model.selected);
  }

  onDigit(digit: number): void {
    const model = this.#model;
    const { draft, chosen } = this;
    const isAllowed = (rule: Rule) =>
      takesValue(rule) && !("digits" in rule && (digit === 0 || digit > model.geometry.size));
    if (this.#toolName === "toolRegions" && digit > 0) this.paint(digit - 1);
    else if (draft && isAllowed(draft)) this.add(typedInto(draft, digit, true));
    else if (this.tool && !draft && model.picked.length > 0) this.add();
    else if (chosen && isAllowed(chosen))
      this.#retype(typedInto(chosen, digit, this.#typedAt !== model.position));
    else return;
    this.#typedAt = model.position;
  }

  /** Takes back the last cell, or else the last figure, or else the rule. */
  onErase(): void {
    const { picked } = this.#model;
    const shorter = this.chosen && erasedFrom(this.chosen);
    if (picked.length > 0) this.#model.pick(picked.slice(0, -1));
    else if (!shorter) this.remove();
    else {
      this.#retype(shorter);
      this.#typedAt = this.#model.position;
    }
  }

  #retype(rule: Rule): void {
    const model = this.#model;
    if (this.#typedAt === model.position) model.amend(withRule(model.position, this.index, rule));
    else this.#put(this.index, rule);
    this.#chosen = rulesIn(model.position).includes(rule) ? rule : this.#chosen;
  }

  #put(index: number, rule: Rule | undefined): void {
    // As a keystroke, so that the workers wait in case a value follows.
    this.#model.move(withRule(this.#model.position, index, rule), this.#model.selected);
  }

  /** Cages seldom overlap, so a tap on one means that cage. */
  #isCaged(cell: number): boolean {
    const isCage = (rule: Rule) => rule.type === "cage" && rule.cells.includes(cell);
    return (
      this.#toolName === "toolCage" &&
      !this.isRedrawing &&
      rulesIn(this.#model.position).some(isCage)
    );
  }

  /** Each tap on a cell goes on to the next rule there. */
  #chooseAt(cell: number, before: Rule | undefined): void {
    const { position, geometry } = this.#model;
    const here = rulesIn(position).filter(
      (rule) =>
        cellsOfRule(rule, geometry.size).includes(cell) &&
        (this.#toolName !== "toolCage" || rule.type === "cage"),
    );
    this.choose(here[(here.indexOf(before as Rule) + 1) % here.length]);
  }
}

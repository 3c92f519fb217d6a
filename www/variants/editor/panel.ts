// The editor's card: the grid, the rules of all of it, the words, and the list of rules.

import { capitalised, word } from "../../api/messages/wording.js";
import { engine } from "../../api/variants/engine.js";
import { sourceOf } from "../../api/variants/source.js";
import type { Rule } from "../../api/variants/types.js";
import { type Child, html, setAttributes } from "../../element/dom.js";
import { labelled, select } from "../../element/widgets.js";
import type { Label } from "../../sudoku/labels.js";
import { boxesOf, geometryOf, SIZES, sortOfRegions } from "../../sudoku/model/geometry.js";
import type { SudokuModel } from "../../sudoku/model/model.js";
import { blankPosition, type Position, variantOf } from "../../sudoku/model/position.js";
import { AIDS, type Aid } from "../../sudoku/model/settings.js";
import { aidsFor } from "../../sudoku/solve/setter-aids.js";
import { cellName } from "../../sudoku/words.js";
import { cellsOfRule } from "../figure/drawing.js";
import type { Bench } from "./bench.js";
import { regionsIn, rulesIn, withName, withRule, withSetting } from "./edits.js";
import { WHOLE_GRID_RULES } from "./tools.js";

const LONGEST_LINE = 80;
const LONGEST_TEXT = 2000;

export class Panel {
  readonly element: HTMLElement;
  readonly #model: SudokuModel;
  readonly #bench: Bench;
  /** Each brings one field up to date. */
  readonly #followers: ((position: Position) => void)[] = [];
  readonly #list = html("ol", { class: "steps rule-list", "data-name": "ruleList" });
  readonly #listed = section("ruleList", this.#list);
  #drawn: unknown[] = [];

  constructor(model: SudokuModel, bench: Bench) {
    [this.#model, this.#bench] = [model, bench];
    const wholeGrid = Object.entries(WHOLE_GRID_RULES).map(([label, rule]) =>
      this.#wholeGridRule(label as Label, rule),
    );
    this.element = html(
      "div",
      {
        class: "panel setting",
        part: "panel",
        role: "group",
        "data-name": "editor",
        "data-answers-in-place": true,
      },
      html(
        "div",
        { class: "row" },
        labelled("size", this.#size()),
        labelled("regions", this.#regions()),
      ),
      html("div", {}, ...AIDS.map((aid) => this.#aid(aid))),
      html(
        "div",
        {},
        section("wholeGridRules", ...wholeGrid),
        section("puzzleWords", ...this.#words()),
        this.#listed,
      ),
    );
    this.#listed.addEventListener("toggle", () => model.shell.redraw());
  }

  draw(): void {
    const { position, shell } = this.#model;
    for (const follow of this.#followers) follow(position);
    const rules = rulesIn(position);
    this.#listed.hidden = rules.length === 0;
    if (!this.#listed.open) return;
    const drawn = [position.setting.rules, shell.wording];
    if (drawn.some((each, at) => each !== this.#drawn[at]))
      this.#list.replaceChildren(...this.#rows(position));
    this.#drawn = drawn;
    [...this.#list.querySelectorAll("button")].forEach((row, at) => {
      setAttributes(row, { "aria-current": at === this.#bench.index && "true" });
    });
  }

  #size(): HTMLElement {
    const model = this.#model;
    const sizes = SIZES.map((size) => ({ value: `${size}`, text: model.say("sizeOf", { size }) }));
    const field = select(sizes, "", (size) =>
      model.load(blankPosition(geometryOf({ size: Number(size) }))),
    );
    this.#followers.push(({ geometry }) => setValue(field, `${geometry.size}`));
    return field;
  }

  #regions(): HTMLElement {
    const model = this.#model;
    const labels = { boxes: "regionsBoxes", drawn: "regionsDrawn", none: "regionsNone" };
    const options = Object.entries(labels).map(([value, label]) => ({ value, label }));
    const field = select(options, "", (value) => {
      const regions = value === "drawn" ? regionsIn(model.position) : (value as "boxes" | "none");
      model.move(withSetting(model.position, { regions }));
      if (value === "drawn") this.#bench.toolName = "toolRegions";
    });
    this.#followers.push(({ geometry, setting }) => {
      setAttributes(field.options[0] as Element, { disabled: !boxesOf(geometry.size) });
      setValue(field, sortOfRegions(geometry, setting));
    });
    return field;
  }

  #aid(name: Aid): HTMLElement {
    const model = this.#model;
    const element = this.#checkbox(
      name,
      () => model.aids.has(name),
      (isOn) => {
        model.aids[isOn ? "add" : "delete"](name);
        model.shell.redraw();
      },
    );
    this.#followers.push((position) => {
      element.hidden = !aidsFor(position).includes(name);
    });
    return element;
  }

  #wholeGridRule(label: Label, rule: Rule): HTMLElement {
    const model = this.#model;
    const fields = (each: Rule) => `${Object.values(each).sort()}`;
    const indexIn = (position: Position) =>
      rulesIn(position).findIndex(
        (each) => each.type === rule.type && fields(each) === fields(rule),
      );
    return this.#checkbox(
      label,
      (position) => indexIn(position) >= 0,
      (isOn) => {
        const { position } = model;
        model.move(
          isOn
            ? withRule(position, rulesIn(position).length, rule)
            : withRule(position, indexIn(position), undefined),
        );
      },
    );
  }

  #checkbox(
    label: Label,
    isOn: (position: Position) => boolean,
    onChange: (isOn: boolean) => void,
  ): HTMLElement {
    const box = html("input", { type: "checkbox" });
    box.addEventListener("change", () => onChange(box.checked));
    this.#followers.push((position) => {
      box.checked = isOn(position);
    });
    return html("label", { class: "row check" }, box, html("span", { "data-label": label }));
  }

  #words(): HTMLElement[] {
    const line = () => html("input", { class: "field", maxlength: LONGEST_LINE, dir: "auto" });
    const area = html("textarea", {
      class: "field",
      rows: 3,
      maxlength: LONGEST_TEXT,
      dir: "auto",
    });
    return [
      this.#text("puzzleTitle", line(), ({ puzzle }) => puzzle.name, withName),
      this.#text(
        "puzzleAuthor",
        line(),
        ({ setting }) => setting.author,
        (position, author) => withSetting(position, { author }),
      ),
      this.#text(
        "puzzleOwnText",
        area,
        ({ setting }) => setting.text,
        (position, text) => withSetting(position, { text }),
      ),
    ];
  }

  /** It is saved as it is typed, and a run of typing is one move. */
  #text(
    label: Label,
    field: HTMLInputElement | HTMLTextAreaElement,
    read: (position: Position) => string | undefined,
    write: (position: Position, text: string) => Position,
  ): HTMLElement {
    const model = this.#model;
    let typedAt: Position | undefined;
    field.addEventListener("input", () => {
      model[typedAt === model.position ? "amend" : "move"](write(model.position, field.value));
      typedAt = model.position;
    });
    this.#followers.push((position) => setValue(field, read(position) ?? ""));
    return html("label", { class: "stacked" }, html("span", { "data-label": label }), field);
  }

  #rows(position: Position): HTMLElement[] {
    const model = this.#model;
    const names = ruleNames(model);
    return rulesIn(position).map((rule, at) => {
      const [first] = cellsOfRule(rule, position.geometry.size);
      const columns = [
        `${at + 1}`,
        capitalised(names(at)),
        first === undefined ? "" : cellName(model, first),
      ];
      const row = html(
        "button",
        { type: "button" },
        ...columns.map((text) => html("span", {}, text)),
      );
      row.addEventListener("click", () =>
        this.#bench.chooseListed(rulesIn(model.position)[at] as Rule),
      );
      return html("li", {}, row);
    });
  }
}

/** Gives the name of the rule at an index. */
export function ruleNames({ position, shell }: SudokuModel): (index: number) => string {
  const words = engine.call((wasm) => wasm.ruleWords(sourceOf(variantOf(position))));
  return (index) => word((words[index] as (typeof words)[number]).name, shell.language);
}

function section(label: Label, ...children: Child[]): HTMLDetailsElement {
  return html("details", {}, html("summary", { "data-label": label }), ...children);
}

/** Setting the same value would move the caret, or close a list that is open. */
function setValue(field: { value: string }, value: string): void {
  if (field.value !== value) field.value = value;
}

// The solver's tools: a row that chooses what a digit's key writes. It is out of sight until asked for.

import { html, setAttributes } from "../../element/dom.js";
import type { MenuItem } from "../../element/menu.js";
import { button } from "../../element/widgets.js";
import type { Label } from "../labels.js";
import type { SudokuModel } from "../model/model.js";
import type { Ink } from "../model/settings.js";
import { action } from "../words.js";

const INKS: Record<Ink, [Label, key: string]> = {
  digit: ["inkDigit", "Z"],
  corner: ["inkCorner", "X"],
  centre: ["inkCentre", "C"],
  colour: ["inkColour", "V"],
};

const MANY_CELLS = "M4 4h10v10H4zM14 10h6v10H10v-6";

export function isInk(name: unknown): name is Ink {
  return Object.hasOwn(INKS, `${name}`);
}

export function chooseInk(model: SudokuModel, ink: Ink): void {
  Object.assign(model.settings, { ink, tools: true });
  model.shell.redraw();
}

export function toggleGathering(model: SudokuModel): void {
  model.settings.tools = true;
  model.pen.selectsMany = !model.pen.selectsMany;
  model.announce(model.pen.selectsMany ? model.say("selectManyHelp") : "");
}

export function toolItems(model: SudokuModel): (MenuItem | false)[] {
  const { settings } = model;
  const toggleTools = () => {
    Object.assign(settings, { ink: "digit", tools: !settings.tools });
    model.pen.selectsMany = false;
    model.end();
  };
  const toggleDigitFirst = () => {
    settings.digitFirst = !settings.digitFirst;
    model.pen.chosenDigit = undefined;
    model.announce(settings.digitFirst ? model.say("digitFirstHelp") : "");
  };
  return [
    model.mode === "play" && {
      ...action(model, "tools", "tools", toggleTools),
      checked: settings.tools,
    },
    model.shell.shows("pad") && {
      ...action(model, "digitFirst", "tools", toggleDigitFirst),
      checked: settings.digitFirst,
    },
  ];
}

export class SolverTools {
  readonly element = html("div", {
    class: "tools",
    part: "tools",
    role: "group",
    "data-name": "tools",
    "data-answers-in-place": true,
  });
  readonly #model: SudokuModel;
  readonly #inks = new Map<Ink, HTMLElement>();
  readonly #many: HTMLElement;

  constructor(model: SudokuModel) {
    this.#model = model;
    for (const [ink, [label, key]] of Object.entries(INKS) as [Ink, (typeof INKS)[Ink]][]) {
      const element = button({ label, onClick: () => chooseInk(model, ink) });
      element.setAttribute("aria-keyshortcuts", key);
      this.#inks.set(ink, element);
    }
    this.#many = button({
      label: "selectMany",
      icon: MANY_CELLS,
      onClick: () => toggleGathering(model),
    });
    this.element.append(...this.#inks.values(), this.#many);
  }

  draw(hasRoom: boolean): void {
    const model = this.#model;
    this.element.hidden = !hasRoom || !model.pen.showsTools;
    for (const [ink, element] of this.#inks)
      setAttributes(element, { "aria-pressed": `${ink === model.pen.ink}` });
    setAttributes(this.#many, { "aria-pressed": `${model.pen.selectsMany}` });
  }
}

// The form's checkboxes for the `controls` attribute.

import type { BoardName } from "../../element/board-name.js";
import { html, setText } from "../../element/dom.js";
import { byId } from "../find.js";
import { worded } from "../language/markup.js";
import { say } from "../language/words.js";
import { type Control, type ControlTable, controlsFor } from "./control-table.js";

interface Checkbox {
  name: string;
  control: Control;
  input: HTMLInputElement;
  note: HTMLElement;
}

export class ControlList {
  /** Each is a board and a control. One that only lacks what it needs returns when that does. */
  readonly unticked: Set<string>;
  readonly #details = byId("embed-controls", "details");
  #checkboxes: Checkbox[] = [];
  #listed = "";

  constructor(unticked: string[]) {
    this.unticked = new Set(unticked);
  }

  /** Shows the controls that such a board has, and gives its attribute, which is "" for them all. */
  read(board: BoardName, mode: string, remembers: boolean): string {
    const table = controlsFor(board, mode);
    const offered = Object.entries(table).filter(([name]) => name !== "boards" || remembers);
    this.#list(board, offered);

    const isRequired = (name: string) => name === "pins" && mode === "by-hand";
    const isWanted = (name: string) => isRequired(name) || !this.unticked.has(`${board} ${name}`);
    for (const { name, control, input, note } of this.#checkboxes) {
      const inReach = control.needs?.some(isWanted) ?? true;
      input.checked = inReach && isWanted(name);
      input.disabled = !inReach || isRequired(name);
      const lack = inReach || isOnlyInMenu(control) ? "" : needsText(control, table);
      setText(note, isRequired(name) ? say("site-embed-control-required") : lack);
    }
    const chosen = this.#checkboxes.filter(({ input }) => input.checked).map(({ name }) => name);
    const counts = { count: chosen.length, total: offered.length };
    setText(byId("embed-control-count", "span"), say("site-embed-controls-count", counts));
    return chosen.length === offered.length ? "" : chosen.join(" ") || "none";
  }

  /** The same list is left alone, or the checkbox in use would lose the focus. */
  #list(board: BoardName, offered: [string, Control][]): void {
    const listed = JSON.stringify(offered);
    if (listed === this.#listed) return;
    this.#listed = listed;
    this.#details.hidden = offered.length === 0;
    const places = ["embed-on-board", "embed-menu", "embed-in-menu"].map((id) => byId(id, "div"));
    for (const place of places) place.replaceChildren();
    const [onBoard, menu, inMenu] = places;
    this.#checkboxes = offered.map(([name, control]) => {
      const input = html("input", { type: "checkbox", name: `${board}-controls`, value: name });
      input.addEventListener("input", () => {
        this.unticked[input.checked ? "delete" : "add"](`${board} ${name}`);
      });
      const note = html("small");
      const place = name === "menu" ? menu : isOnlyInMenu(control) ? inMenu : onBoard;
      const text = html("span", {}, worded("span", control.text), note);
      place?.append(html("label", { class: "check" }, input, text));
      return { name, control, input, note };
    });
  }
}

function isOnlyInMenu({ needs }: Control): boolean {
  return needs?.every((name) => name === "menu") ?? false;
}

function needsText({ needs = [] }: Control, table: ControlTable): string {
  const items = needs.map((name) => say((table[name] as Control).text));
  return say("site-embed-control-needs", { controls: { joint: "list-or", items } });
}

// The preview, which is parsed from the snippet's text so that the two can't differ.

import { html } from "../../element/dom.js";
import { CONTROLS } from "../../sudoku/controls.js";
import { isVariantLink } from "../board-puzzle.js";
import { byId } from "../find.js";
import type { BoardName, Boards } from "../views.js";
import { type Answers, ask, pictureOf } from "./questions.js";

type Embedded = Boards[BoardName] | HTMLIFrameElement;

export class Preview {
  readonly #stage = byId("embed-preview", "div");
  #shown: { element: Embedded; markup: string } | undefined;
  #frameLoaded: Promise<unknown> | undefined;

  show(snippet: string): void {
    // The script is left behind, as this page has already loaded it.
    const { body } = new DOMParser().parseFromString(snippet, "text/html");
    const parsed = body.lastElementChild as Element;
    // With its key, the board would write to this site's storage, and reopen old work from there.
    parsed.removeAttribute("storage-key");
    // This page offers add-ons that the snippet may not load.
    if (parsed.matches("sudoku-board:not([controls])")) {
      const lacking = isVariantLink(parsed.getAttribute("puzzle"))
        ? ["scan"]
        : ["scan", "variants"];
      parsed.setAttribute("controls", CONTROLS.filter((name) => !lacking.includes(name)).join(" "));
    }
    // A new height alone must not reload an iframe that the visitor is trying out.
    const markup = parsed.outerHTML.replace(/ height="\d+"/, "");
    if (markup !== this.#shown?.markup) {
      const element = document.importNode(parsed) as Embedded;
      this.#frameLoaded = new Promise((resolve) => element.addEventListener("load", resolve));
      this.#shown = { element, markup };
      this.#stage.replaceChildren(element);
    } else if (parsed instanceof HTMLIFrameElement) {
      this.#shown.element.setAttribute("height", parsed.height);
    }
  }

  clear(): void {
    this.#shown = undefined;
    this.#stage.replaceChildren(html("p", { class: "muted" }, "Nothing to preview yet."));
  }

  async picture(): Promise<Answers["picture"]> {
    const element = this.#shown?.element;
    if (!element) return { refusal: "There is no board to save yet." };
    if (!(element instanceof HTMLIFrameElement)) return pictureOf(element);
    // Out of sight, it may not have begun to load.
    element.loading = "eager";
    await this.#frameLoaded;
    return new Promise((resolve) => ask(element, "picture", resolve));
  }
}

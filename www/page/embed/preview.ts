// The preview, which is parsed from the snippet's text so that the two can't differ.

import { ENGLISH } from "../../api/messages/wording.js";
import type { BoardName } from "../../element/board-name.js";
import { setAttributes } from "../../element/dom.js";
import { CONTROLS } from "../../sudoku/controls.js";
import { isVariantLink } from "../board-puzzle.js";
import { byId } from "../find.js";
import { worded } from "../language/markup.js";
import { say } from "../language/words.js";
import type { Boards } from "../views.js";
import { type Answers, ask, pictureOf } from "./questions.js";

type Embedded = Boards[BoardName] | HTMLIFrameElement;

export class Preview {
  readonly #stage = byId("embed-preview", "div");
  #shown: { element: Embedded; markup: string } | undefined;
  #frameLoaded: Promise<unknown> | undefined;

  /** `onSearch` hears of each step that the visitor takes in a search on show. */
  constructor(onSearch: (board: Boards[BoardName]) => void) {
    this.#stage.addEventListener("statechange", ({ target }) => {
      if ((target as Element).matches("[mode=search]")) onSearch(target as Boards[BoardName]);
    });
  }

  show(snippet: string): void {
    // The scripts and the style sheet are left behind, as this page has them already.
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
    // A new height, title or step alone must not replace a board that the visitor is trying out.
    const markup = parsed.outerHTML.replace(/ (height|title|strategy|step)="[^"]*"/g, "");
    if (markup !== this.#shown?.markup) {
      const element = document.importNode(parsed) as Embedded;
      this.#frameLoaded = new Promise((resolve) => element.addEventListener("load", resolve));
      this.#shown = { element, markup };
      // On a host, a snippet that names no language is in English.
      this.#stage.lang = ENGLISH;
      this.#stage.replaceChildren(element);
    } else if (parsed instanceof HTMLIFrameElement) {
      setAttributes(this.#shown.element, { height: parsed.height, title: parsed.title });
    } else {
      const board = this.#shown.element as Boards[BoardName];
      const [strategy, step] = [
        parsed.getAttribute("strategy"),
        Number(parsed.getAttribute("step")),
      ];
      Object.assign(board, { strategy }, board.step !== step && { step });
    }
  }

  clear(): void {
    this.#shown = undefined;
    this.#stage.removeAttribute("lang");
    this.#stage.replaceChildren(worded("p", "site-embed-no-preview", { class: "muted" }));
  }

  async picture(): Promise<Answers["picture"]> {
    const element = this.#shown?.element;
    if (!element) return { refusal: say("site-embed-no-picture") };
    if (!(element instanceof HTMLIFrameElement)) return pictureOf(element);
    // Out of sight, it may not have begun to load.
    element.loading = "eager";
    await this.#frameLoaded;
    return new Promise((resolve) => ask(element, "picture", resolve));
  }
}

// The Embed view: a form, the HTML that it describes, and a preview of that HTML.

import { ENGLISH, joined } from "../../api/messages/wording.js";
import type { BoardName } from "../../element/board-name.js";
import { html, setText } from "../../element/dom.js";
import { copyText, downloadSvg } from "../../element/export.js";
import { setEnabled } from "../../element/widgets.js";
import { loadVariants, readyVariants } from "../add-ons.js";
import { assets } from "../assets.js";
import { classicIn } from "../board-puzzle.js";
import { byId } from "../find.js";
import { say } from "../language/words.js";
import type { Site } from "../parts.js";
import { type Boards, currentView } from "../views.js";
import { Choices } from "./choices.js";
import { Downloads } from "./downloads.js";
import { Gauge } from "./gauge.js";
import { Preview } from "./preview.js";
import { type Embedding, iframeAddress, iframeSnippet, scriptSnippet } from "./snippet.js";

export class EmbedView {
  readonly #boards: Boards;
  readonly #loadLanguage: Site["loadLanguage"];
  readonly #choices = new Choices(() => this.#update());
  readonly #preview = new Preview((board) => {
    this.#choices.takeSearch(board);
    this.#update();
  });
  readonly #gauge = new Gauge();
  readonly #snippet = byId("embed-snippet", "pre");
  readonly #copyButton = byId("embed-copy", "button");
  readonly #advice = byId("embed-advice", "p");
  readonly #downloads = new Downloads(() => {
    setText(this.#advice, say("site-embed-script-not-fetched"));
  });
  /** The one that was last asked for, for the preview. */
  #language = ENGLISH;

  constructor({ boards, loadLanguage }: Site) {
    this.#boards = boards;
    this.#loadLanguage = loadLanguage;
    this.#copyButton.addEventListener("click", () => this.#copy());
    byId("embed-svg", "button").addEventListener("click", () => this.#saveSvg());
    // A search that ends out of sight is no change of the visitor's.
    boards.queens.addEventListener("statechange", () => {
      if (currentView() === "embed") this.#choices.passOver("queens", boards.queens);
    });
  }

  async enter(from?: BoardName | "learn"): Promise<void> {
    if (!classicIn(this.#boards.sudoku.state)) await loadVariants().catch(() => {});
    if (from) this.#choices.board = from === "learn" ? "queens" : from;
    for (const name of ["sudoku", "queens"] as const) {
      this.#choices.takeFrom(name, this.#boards[name]);
    }
    if (from === "learn") this.#choices.takeSearch(this.#boards.queens);
    this.#update();
  }

  #update(): void {
    this.#gauge.stop();
    const choice = this.#choices.read();
    this.#fetchAddOns();
    this.#downloads.offer(
      "faulty" in choice ? { board: this.#choices.board, attributes: {} } : choice,
    );
    const { source } = this.#choices;
    if ("faulty" in choice) {
      this.#withhold(
        say("site-embed-mend", { fields: { joint: "list-and", items: choice.faulty } }),
      );
    } else if (source === "iframe") this.#offerIframe(choice);
    else this.#offer(scriptSnippet(choice, source === "site" ? assets.href : ""));
  }

  /** Until they have come, the preview is in English, and the classic readers judge the puzzle. */
  #fetchAddOns(): void {
    const { needsVariants, language } = this.#choices;
    const updateAfter = (load: Promise<unknown>) =>
      load.then(
        () => this.#update(),
        () => {},
      );
    if (needsVariants && !readyVariants()) updateAfter(loadVariants());
    if (language !== this.#language) updateAfter(this.#loadLanguage(language));
    this.#language = language;
  }

  /** Until the height is known the last snippet stays on show, so that the page holds still. */
  #offerIframe(embedding: Embedding): void {
    setEnabled(this.#copyButton, false);
    setText(this.#advice, say("site-embed-measuring"));
    this.#gauge.measure(
      iframeAddress(embedding),
      (height) => this.#offer(iframeSnippet(embedding, height)),
      () => this.#withhold(say("site-embed-frame-silent")),
    );
  }

  #offer(snippet: string): void {
    this.#showSnippet(snippet);
    this.#preview.show(snippet);
    setEnabled(this.#copyButton, true);
    setText(this.#advice, this.#howToUse());
  }

  /** The style sheet is there in full, but is shown cut to one line. */
  #showSnippet(snippet: string): void {
    if (this.#snippet.textContent === snippet) return;
    const [style = ""] = snippet.match(/^<style>.*\n/) ?? [];
    this.#snippet.replaceChildren(html("span", {}, style), snippet.slice(style.length));
  }

  #howToUse(): string {
    const { source } = this.#choices;
    if (source === "copy") return say("site-embed-advice-copy", { scripts: this.#downloads.count });
    const isLocal = /^(localhost|127\.0\.0\.1|\[::1\]|)$/.test(assets.hostname);
    if (isLocal) return say("site-embed-advice-local");
    return say(source === "site" ? "site-embed-advice-site" : "site-embed-advice-iframe");
  }

  #withhold(reason: string): void {
    setText(this.#snippet, "");
    this.#preview.clear();
    setEnabled(this.#copyButton, false);
    setText(this.#advice, reason);
  }

  async #copy(): Promise<void> {
    // The button stays in view from afar, and what there is to say is under its own place.
    byId("embed-sequel", "div").scrollIntoView({ block: "nearest" });
    if (this.#copyButton.matches("[aria-disabled=true]")) return;
    const copied = await copyText(this.#snippet.textContent ?? "");
    if (!copied) getSelection()?.selectAllChildren(this.#snippet);
    setText(
      this.#advice,
      copied ? joined(say("board-copied"), this.#howToUse()) : say("site-embed-copy-refused"),
    );
  }

  async #saveSvg(): Promise<void> {
    const name = `${this.#choices.board}-board.svg`;
    const picture = await this.#preview.picture();
    if ("refusal" in picture) setText(this.#advice, picture.refusal);
    else downloadSvg(name, picture.svg);
  }
}

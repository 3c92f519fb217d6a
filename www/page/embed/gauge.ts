// Finds the height that an iframe needs, in an unseen one too tall for the boards' compact layout.

import { html } from "../../element/dom.js";
import { byId } from "../find.js";
import { ask } from "./questions.js";
import { IFRAME_WIDTH } from "./snippet.js";

const TALL = 2000;
/** Spare height, for a third line of status. */
const SLACK = 32;
/** Each measurement loads a page, so it waits this long in case another keystroke follows. */
const PAUSE_MILLISECONDS = 150;
/** A frame that fails to load fires `load` all the same, and is then silent. */
const PATIENCE_MILLISECONDS = 8000;

export class Gauge {
  readonly #place = byId("embed-gauge", "div");
  #timer: number | undefined;
  #answers: MessagePort | undefined;

  /** Calls `onHeight` again if the board grows or shrinks, as it does when a long search ends. */
  measure(src: string, onHeight: (height: number) => void, onSilence: () => void): void {
    this.stop();
    const frame = html("iframe", { src, width: IFRAME_WIDTH, height: TALL });
    frame.addEventListener("load", () => {
      this.#timer = window.setTimeout(onSilence, PATIENCE_MILLISECONDS);
      this.#answers = ask(frame, "height", (height) => {
        clearTimeout(this.#timer);
        onHeight(height + SLACK);
      });
    });
    this.#timer = window.setTimeout(() => this.#place.append(frame), PAUSE_MILLISECONDS);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#answers?.close();
    this.#place.replaceChildren();
  }
}

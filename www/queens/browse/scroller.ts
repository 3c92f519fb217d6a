// Scrolling through more pixels than a browser lets an element have.
//
// The scroll bar has a short track, and the true offset is kept here. A small scroll (the wheel, a
// finger) moves the offset pixel for pixel. A jump (the thumb) maps to it in proportion. Once the
// scrolling rests, the thumb is put back where the offset belongs.

import { clamp } from "../../element/clamp.js";
import { html } from "../../element/dom.js";

const LONGEST_TRACK = 2_000_000;
/** This much of each end of the track is true to scale, so that small scrolls can reach the ends. */
const MARGIN = 50_000;
const JUMP = 2000;
const REST_MILLISECONDS = 150;

export class Scroller {
  /** Holds the items, placed by `topOf`. */
  readonly content = html("div", { class: "track" });
  readonly element = html("div", { class: "scroller" }, this.content);
  /** How far the whole list is scrolled. */
  offset = 0;
  #greatestOffset = 0;
  #top = 0;
  #rest: ReturnType<typeof setTimeout> | undefined;
  readonly #onScroll: () => void;

  constructor(onScroll: () => void) {
    this.#onScroll = onScroll;
    this.element.addEventListener("scroll", () => this.#follow());
  }

  get #greatestTop(): number {
    return Math.min(this.#greatestOffset, LONGEST_TRACK);
  }

  resize(listHeight: number, viewHeight: number): void {
    const greatestOffset = Math.max(0, Math.ceil(listHeight - viewHeight));
    const changed = greatestOffset !== this.#greatestOffset;
    this.#greatestOffset = greatestOffset;
    this.content.style.height = `${this.#greatestTop + viewHeight}px`;
    if (changed) this.scrollTo(this.offset);
  }

  scrollTo(offset: number): void {
    this.offset = clamp(offset, 0, this.#greatestOffset);
    this.element.scrollTop = rescale(this.offset, this.#greatestOffset, this.#greatestTop);
    this.#top = this.element.scrollTop;
    this.#onScroll();
  }

  /** Where on the track to put what lies `y` down the whole list. */
  topOf(y: number): number {
    return y - this.offset + this.#top;
  }

  #follow(): void {
    const top = this.element.scrollTop;
    const moved = top - this.#top;
    if (moved === 0) return;
    const jumped = Math.abs(moved) > JUMP || top <= 0 || top >= this.#greatestTop - 1;
    const offset = jumped
      ? rescale(top, this.#greatestTop, this.#greatestOffset)
      : this.offset + moved;
    this.offset = clamp(offset, 0, this.#greatestOffset);
    this.#top = top;
    this.#onScroll();
    clearTimeout(this.#rest);
    if (this.#greatestOffset <= LONGEST_TRACK) return;
    this.#rest = setTimeout(() => this.scrollTo(this.offset), REST_MILLISECONDS);
  }
}

/** Maps 0 to `from` onto 0 to `to`, stretching only what lies between the margins. */
function rescale(at: number, from: number, to: number): number {
  if (from === to || at <= MARGIN) return at;
  if (at >= from - MARGIN) return to - (from - at);
  return MARGIN + ((at - MARGIN) * (to - 2 * MARGIN)) / (from - 2 * MARGIN);
}

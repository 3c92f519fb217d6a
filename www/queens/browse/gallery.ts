// Thumbnails of all the layouts, of which only those in view exist. Scrolling reuses them.

import * as queens from "../../api/queens/index.js";
import { clamp } from "../../element/clamp.js";
import { setAttributes } from "../../element/dom.js";
import { Task } from "../../element/task.js";
import type { BoardShell } from "../labels.js";
import type { Explorer } from "../model/explorer.js";
import { optionsFor } from "../model/position.js";
import { Scroller } from "./scroller.js";
import { Thumbnail } from "./thumbnail.js";

const NARROWEST_THUMBNAIL = 70;
const CAPTION_HEIGHT = 18;

export class Gallery {
  readonly element: HTMLElement;
  readonly #shell: BoardShell;
  readonly #explorer: Explorer;
  readonly #scroller: Scroller;
  readonly #loading: Task;
  readonly #thumbnails: Thumbnail[] = [];
  /** The place of the first thumbnail. */
  #start = 0;
  #loaded: { start: number; layouts: number[][] } | undefined;
  #rules = "";
  #revealed: number | undefined;
  #across = 1;
  #rowHeight = 0;
  #viewHeight = 0;

  constructor(shell: BoardShell, explorer: Explorer) {
    this.#shell = shell;
    this.#explorer = explorer;
    this.#loading = new Task(shell);
    this.#scroller = new Scroller(() => shell.redraw());
    this.element = this.#scroller.element;
    const attributes = { role: "listbox", part: "gallery", tabindex: 0, "data-name": "thumbnails" };
    setAttributes(this.element, attributes);
    this.element.addEventListener("keydown", (event) => this.#press(event));
    new ResizeObserver(() => this.#measure()).observe(this.element);
  }

  /** If it `follows`, it scrolls to the layout on show whenever that changes. */
  draw(total: number, follows: boolean): void {
    const { place = -1, statistics } = this.#explorer;
    if (statistics.rules !== this.#rules) this.#empty(statistics.rules);
    if (this.#viewHeight === 0) return;
    const [across, height, scroller] = [this.#across, this.#rowHeight, this.#scroller];
    scroller.resize(Math.ceil(total / across) * height, this.#viewHeight);
    if (follows && place >= 0 && place !== this.#revealed) this.#reveal(place);

    const start = Math.floor(scroller.offset / height) * across;
    const end = Math.min(total, start + (Math.ceil(this.#viewHeight / height) + 1) * across);
    this.#start = start;
    for (const { element } of this.#thumbnails.splice(end - start)) element.remove();
    for (let at = start; at < end; at++) {
      const thumbnail = this.#thumbnails[at - start] ?? this.#add();
      const layout = this.#loaded?.layouts[at - this.#loaded.start];
      const number = at + 1;
      setAttributes(thumbnail.element, {
        id: `layout-${number}`,
        "aria-posinset": number,
        "aria-setsize": total,
        "aria-selected": `${at === place}`,
      });
      thumbnail.draw(this.#shell.say("thumbnail", { number }), layout);
      if (!layout) this.#load(start, end);
    }
    const isInView = place >= start && place < end;
    setAttributes(this.element, { "aria-activedescendant": isInView && `layout-${place + 1}` });
    scroller.content.style.paddingTop = `${scroller.topOf((start / across) * height)}px`;
  }

  stop(): void {
    if (this.#loading.running) this.#loading.stop();
  }

  #empty(rules: string): void {
    this.#rules = rules;
    this.#revealed = undefined;
    this.#loading.stop();
    this.#loaded = undefined;
    this.#thumbnails.length = 0;
    this.#scroller.content.replaceChildren();
  }

  #measure(): void {
    const { clientWidth, clientHeight } = this.element;
    this.#across = Math.max(1, Math.floor(clientWidth / NARROWEST_THUMBNAIL));
    this.#rowHeight = Math.round(clientWidth / this.#across) + CAPTION_HEIGHT;
    this.#viewHeight = clientHeight;
    this.#revealed = undefined;
    this.element.style.setProperty("--across", `${this.#across}`);
    this.element.style.setProperty("--height", `${this.#rowHeight}px`);
    this.#shell.redraw();
  }

  #reveal(place: number): void {
    const top = Math.floor(place / this.#across) * this.#rowHeight;
    const { offset } = this.#scroller;
    this.#revealed = place;
    this.#scroller.scrollTo(clamp(offset, top + this.#rowHeight - this.#viewHeight, top));
  }

  #add(): Thumbnail {
    const slot = this.#thumbnails.length;
    const thumbnail = new Thumbnail(this.#explorer.position.n);
    thumbnail.element.addEventListener("click", () => this.#explorer.goTo(this.#start + slot));
    this.#scroller.content.append(thumbnail.element);
    this.#thumbnails.push(thumbnail);
    return thumbnail;
  }

  /** One load at a time, with a view's worth to spare each way. The next asks for what is in view by then. */
  #load(first: number, end: number): void {
    if (this.#loading.running || this.#loading.failure) return;
    const { position } = this.#explorer;
    const spare = end - first;
    const start = Math.max(0, first - spare);
    this.#loading.start(
      (work) => queens.slice(position.n, start, end + spare, optionsFor(position, work)),
      (layouts) => {
        this.#loaded = { start, layouts };
      },
    );
  }

  #press(event: KeyboardEvent): void {
    const { place = 0, statistics } = this.#explorer;
    const { total = 1 } = statistics;
    const page = this.#across * Math.floor(this.#viewHeight / this.#rowHeight);
    const moves: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -this.#across,
      ArrowDown: this.#across,
      PageUp: -page,
      PageDown: page,
      Home: -total,
      End: total,
    };
    const move = moves[event.key];
    if (move === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#explorer.goTo(clamp(place + move, 0, total - 1), "scrub");
  }
}

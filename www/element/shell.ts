// What both boards do alike: the shadow root, loading the engine, one redraw a frame, and the
// `theme`, `controls` and `labels` attributes. An element keeps its shell in a private field, so
// that none of this becomes public.

import { watchAddOns } from "../api/add-ons.js";
import { reasonOf } from "../api/errors.js";
import { joined, prepareWords } from "../api/messages/wording.js";
import { Arrival } from "./arrival.js";
import { checkControls, controlsIn, oneOf, THEMES } from "./attributes.js";
import controlsCss from "./controls.css";
import { styleSheet } from "./custom.js";
import { html, setAttributes, setText } from "./dom.js";
import { ignoreStrayTaps } from "./double-tap.js";
import { InView } from "./in-view.js";
import { keepKeysIn } from "./keys.js";
import { type CommonLabel, Labels, type Values } from "./labels.js";
import { languageOf, observeLanguage } from "./language.js";
import layoutCss from "./layout.css";
import { Painter } from "./painter.js";
import printCss from "./print.css";
import { colourProbe, hasLightText } from "./scheme.js";
import themeCss from "./theme.css";

export const SHELL_ATTRIBUTES = ["theme", "controls", "labels"];

/** What a board tells its shell. */
export interface Content<Label extends string> {
  engine: { load(): Promise<void> };
  css: string[];
  /** The catalogue's key for each of its own labels. */
  keys: Record<Exclude<Label, CommonLabel>, string>;
  /** The names that the `controls` attribute may list. */
  controls: readonly string[];
  /** The pieces of its first drawing that can be done ahead. Each does nothing the second time. */
  steps: (() => void)[];
  /** The engine is ready and the element is in a page. Called again after each removal. */
  start(): void;
  draw(): void;
  /** Whether what it has drawn is its puzzle, and no stand-in. */
  isSettled(): boolean;
}

/** Either board's shell, for code that says only the labels that they share. */
export type AnyShell = Omit<Shell, never>;

export class Shell<Label extends string = CommonLabel> {
  /** Where the board puts its content. */
  readonly frame = html("div", { class: "frame", part: "frame" });
  readonly host: HTMLElement;
  readonly root: ShadowRoot;
  readonly inView: InView;
  readonly #content: Content<Label>;
  readonly #scope = html("div", { class: "scope" });
  readonly #alert = html("p", { class: "alert", part: "alert", role: "alert", hidden: true });
  readonly #problems = new Map<string, () => string>();
  readonly #arrival: Arrival;
  readonly #painter: Painter;
  readonly #labels: Labels<Label>;
  readonly #languageObserver = new MutationObserver(() => this.#followLanguage());
  #shownControls: string[] | undefined;
  #connection: AbortController | undefined;
  #isPrepared = false;
  #near = false;
  #language = "en";
  #wording = 0;

  constructor(host: HTMLElement, content: Content<Label>) {
    this.host = host;
    this.#content = content;
    this.#labels = new Labels(content.keys);
    this.root = host.attachShadow({ mode: "open" });
    this.root.adoptedStyleSheets = [styleSheet(themeCss + layoutCss)];
    this.#painter = new Painter([() => this.#prepare(), ...content.steps], () => this.#draw());
    this.#arrival = new Arrival(host, this.#scope);
    this.#scope.append(this.#arrival.slot, this.#alert, this.frame);
    const probe = colourProbe(() => this.#chooseScheme());
    this.root.append(probe, this.#scope);
    this.inView = new InView(this.root);
    keepKeysIn(this.root);
    ignoreStrayTaps(this.root);
  }

  /** Aborted once the element leaves the page. All of a board's work should hang on it. */
  get signal(): AbortSignal {
    return this.#connection?.signal ?? AbortSignal.abort();
  }

  /** Whether the board is near the viewport. Long work waits for that, and a redraw announces it. */
  get near(): boolean {
    return this.#near;
  }

  get labels(): Record<string, string> {
    return this.#labels.all(this.#language);
  }

  set labels(replacements: unknown) {
    this.#labels.replace(replacements);
    this.#reword();
  }

  /** The nearest `lang`. */
  get language(): string {
    return this.#language;
  }

  /** Changes whenever the labels, the language or the loaded catalogues do. */
  get wording(): number {
    return this.#wording;
  }

  connect(): void {
    this.#languageObserver.disconnect();
    observeLanguage(this.host, this.#languageObserver);
    this.#followLanguage();
    // A move is a removal and an insertion at once, and should not interrupt anything.
    if (this.#connection) return;
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    watchAddOns(() => this.#reword(), signal);
    for (const type of ["DOMContentLoaded", "load"])
      addEventListener(type, () => this.redraw(), { signal });
    const watchViewport = (entries: IntersectionObserverEntry[]) => {
      this.#near = entries.at(-1)?.isIntersecting ?? false;
      if (this.#near) this.#chooseScheme();
      if (this.#near) this.redraw();
    };
    const viewport = new IntersectionObserver(watchViewport, { rootMargin: "300px" });
    viewport.observe(this.host);
    signal.addEventListener("abort", () => viewport.disconnect());
    if (this.#isPrepared) requestAnimationFrame(() => this.#chooseScheme());
    const loading = this.#content.engine.load();
    // While the page is being parsed, the board can still be in its first frame.
    this.#painter.drawInSteps({ holdsFrames: document.readyState !== "loading" });
    loading.then(
      () => {
        if (signal.aborted) return;
        this.#content.start();
        this.#painter.drawInSteps();
      },
      (error: Error) => {
        this.#problems.set("engine", () => this.reason(error));
        this.frame.inert = true;
        this.redraw();
      },
    );
  }

  disconnect(): void {
    queueMicrotask(() => {
      if (this.host.isConnected) return;
      this.#languageObserver.disconnect();
      this.#connection?.abort();
      this.#connection = undefined;
      this.#near = false;
    });
  }

  /** Takes in a change to one of `SHELL_ATTRIBUTES`, and ignores any other. */
  attributeChanged(name: string): void {
    if (!SHELL_ATTRIBUTES.includes(name)) return;
    this.readAttribute(name, (value) => {
      if (name === "labels") this.labels = value;
      else if (name === "controls") this.#chooseControls(value);
      else {
        this.#chooseScheme();
        oneOf(value ?? "auto", THEMES);
      }
    });
  }

  /** Hands an attribute's value to `use`. What that throws is shown until the attribute is mended. */
  readAttribute(name: string, use: (value: string | null) => void): void {
    this.#problems.delete(name);
    try {
      use(this.host.getAttribute(name));
    } catch (error) {
      this.#problems.set(name, () =>
        this.say("badAttribute", { name, reason: this.reason(error) }),
      );
    }
    this.redraw();
  }

  /** Shows an error that no attribute is to blame for, or takes it away. Call it while drawing. */
  report(topic: string, error: Error | undefined): void {
    if (error) this.#problems.set(topic, () => this.reason(error));
    else this.#problems.delete(topic);
  }

  say(label: Label | CommonLabel, values: Values = {}): string {
    return this.#labels.say(label, values, this.#language);
  }

  /** What an error says, in the board's language. */
  reason(error: unknown): string {
    return reasonOf(error, this.#language);
  }

  /** Whether the `controls` attribute lets this control show. */
  shows(control: string): boolean {
    return this.#shownControls?.includes(control) ?? true;
  }

  emit(type: string, detail: unknown): void {
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }

  redraw(): void {
    this.#painter.request();
  }

  /**
   * Runs after each redraw. `data-label` gives an element its text, `data-name` its accessible
   * name, and `data-control` hides it unless the `controls` attribute lists it.
   */
  applyLabels(): void {
    const marked = "[data-label],[data-name],[data-control]";
    for (const element of this.frame.querySelectorAll<HTMLElement>(marked)) {
      const { label, name, control } = element.dataset;
      if (label) setText(element, this.say(label as Label));
      if (name) {
        const text = this.say(name as Label);
        setAttributes(element, { "aria-label": text, title: element.matches("button") && text });
      }
      if (control) element.classList.toggle("off", !this.shows(control));
    }
  }

  /** What comes before the first drawing. */
  #prepare(): void {
    if (this.#isPrepared) return;
    this.#isPrepared = true;
    // A sheet that the host has added stays last, and so wins.
    const rest = styleSheet([controlsCss, ...this.#content.css, printCss].join(""));
    this.root.adoptedStyleSheets.splice(1, 0, rest);
    prepareWords(this.#language);
    // Reading a colour lays the page out, which is quick while the board is still empty.
    this.#chooseScheme();
  }

  #draw(): void {
    this.#content.draw();
    this.applyLabels();
    setText(this.#alert, joined(...[...this.#problems.values()].map((message) => message())));
    this.#alert.hidden = this.#problems.size === 0;
    this.#arrival.draw(this.#content.isSettled());
  }

  #followLanguage(): void {
    const language = languageOf(this.host);
    if (language !== this.#language) this.#reword();
    this.#language = language;
  }

  #reword(): void {
    this.#wording++;
    this.redraw();
  }

  #chooseControls(list: string | null): void {
    this.#shownControls = controlsIn(list);
    checkControls(this.#shownControls, this.#content.controls);
  }

  #chooseScheme(): void {
    const theme = this.host.getAttribute("theme");
    const dark = theme === "dark" || (theme !== "light" && hasLightText(this.host));
    this.#scope.classList.toggle("dark", dark);
    this.redraw();
  }
}

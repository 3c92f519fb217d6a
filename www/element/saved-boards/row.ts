// One of My boards in the list: a button that resumes it, and ways to name and delete it.

import { html, setAttributes, setText } from "../dom.js";
import { icons } from "../icons.js";
import { formatDate } from "../numbers.js";
import type { Shell } from "../shell.js";
import { button } from "../widgets.js";
import { LONGEST_NAME, type SavedBoard } from "./saved-board.js";

/** What the list shows of a board. The words are asked for on every frame. */
export interface Summary {
  picture?: Element;
  /** It stands for a name until the board is given one. */
  title(): string;
  details(): string[];
}

export interface RowActions {
  resume(): void;
  rename(name: string | undefined): void;
  delete(): void;
}

export type RowShell = Pick<Shell, "say" | "language" | "redraw" | "applyLabels">;

export class SavedBoardRow {
  readonly element = html("li", { class: "saved-board", part: "saved-board" });
  readonly #shell: RowShell;
  readonly #summary: Summary;
  readonly #actions: RowActions;
  readonly #picture = html("span", { class: "picture-of", "aria-hidden": "true" });
  readonly #title = html("bdi");
  readonly #details = html("span", { class: "details" });
  readonly #date = html("time");
  readonly #resume: HTMLElement;
  readonly #rename = button({
    label: "nameBoard",
    icon: icons.pencil,
    onClick: () => this.#askName(),
  });
  readonly #delete = button({
    label: "deleteBoard",
    icon: icons.bin,
    onClick: () => this.#askToDelete(),
  });
  #name: string | undefined;

  constructor(shell: RowShell, summary: Summary, actions: RowActions) {
    this.#shell = shell;
    this.#summary = summary;
    this.#actions = actions;
    if (summary.picture) this.#picture.append(summary.picture);
    const words = html("span", { class: "grow" }, this.#title, " ", this.#details, " ", this.#date);
    this.#resume = html("button", { type: "button", class: "resume grow" }, this.#picture, words);
    this.#resume.addEventListener("click", actions.resume);
    this.#rest();
  }

  draw({ name, time }: SavedBoard, isOnShow: boolean): void {
    const [shell, summary] = [this.#shell, this.#summary];
    this.#name = name;
    setText(this.#title, name ?? summary.title());
    setText(
      this.#details,
      [name && summary.title(), ...summary.details()].filter(Boolean).join(" · "),
    );
    setText(this.#date, formatDate(time, shell.language));
    setAttributes(this.#resume, { "aria-current": isOnShow && "true" });
  }

  focus(): void {
    this.#resume.focus({ preventScroll: true });
  }

  #rest(): void {
    this.element.replaceChildren(this.#resume, this.#rename, this.#delete);
  }

  #askName(): void {
    const attributes = { class: "field grow", maxlength: LONGEST_NAME, "data-name": "boardName" };
    const field = html("input", { ...attributes, value: this.#name, enterkeyhint: "done" });
    const before = this.#name;
    const done = () => this.#answered(this.#rename);
    // The name is kept as it is typed, so that no way of leaving the list loses it.
    field.addEventListener("input", () => this.#actions.rename(field.value.trim() || undefined));
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      done();
    });
    this.#ask(field, button({ label: "saveName", primary: true, onClick: done }), () => {
      if ((field.value.trim() || undefined) !== before) this.#actions.rename(before);
      done();
    });
    field.select();
  }

  #askToDelete(): void {
    const text = this.#shell.say("deleteQuestion", { name: this.#title.textContent ?? "" });
    const confirm = button({ label: "deleteBoard", primary: true, onClick: this.#actions.delete });
    const question = html("p", { class: "grow", role: "alert" }, text);
    this.#ask(question, confirm, () => this.#answered(this.#delete));
  }

  /** Cancel takes the place of the bin, so that a double tap deletes nothing. */
  #ask(prompt: HTMLElement, confirm: HTMLElement, onCancel: () => void): void {
    const cancel = button({ label: "cancel", icon: icons.close, onClick: onCancel });
    const picture = this.#picture.cloneNode(true);
    const question = html("div", { class: "row question grow" }, picture, prompt, confirm, cancel);
    question.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      onCancel();
    });
    this.element.replaceChildren(question);
    this.#shell.applyLabels();
    (prompt.matches("input") ? prompt : cancel).focus();
  }

  #answered(opener: HTMLElement): void {
    this.#rest();
    opener.focus({ preventScroll: true });
    this.#shell.redraw();
  }
}

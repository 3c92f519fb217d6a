// The Daily view: the puzzle that the address names, and the way to other days and levels.

import type { Difficulty } from "../../api/index.js";
import { type DayAndLevel, dailyNamed, today } from "../../element/days.js";
import { setAttributes } from "../../element/dom.js";
import { setEnabled } from "../../element/widgets.js";
import { isBlank } from "../../sudoku/model/grid-text.js";
import { classicIn } from "../board-puzzle.js";
import { byId } from "../find.js";
import { say } from "../language/words.js";
import { Notice } from "../notice.js";
import { levelOptions } from "../options.js";
import { remember } from "../preferences.js";
import { dailyIn, fragmentOf } from "./address.js";
import { daysAfter, FIRST_DAY, hasBegun } from "./days.js";
import { Result } from "./result.js";

export class DailyView {
  readonly #board = byId("daily-board", "sudoku-board");
  readonly #date = byId("daily-date", "input");
  readonly #level = byId("daily-level", "select");
  readonly #previous = byId("daily-previous", "button");
  readonly #next = byId("daily-next", "button");
  readonly #result = new Result();
  readonly #notice = new Notice("daily");
  #shown = dailyIn("");
  /** On its way to the puzzle that was asked for, the board may show others. */
  #hasOpened = false;

  constructor() {
    this.#level.append(...levelOptions());
    this.#level.addEventListener("change", () => {
      remember("daily-level", this.#level.value);
      this.#go({ level: this.#level.value as Difficulty });
    });
    this.#date.addEventListener("change", () => this.#goToDay(this.#date.value));
    this.#date.addEventListener("blur", () => this.#drawDays());
    this.#previous.addEventListener("click", () => this.#goToDay(daysAfter(this.#shown.day, -1)));
    this.#next.addEventListener("click", () => this.#goToDay(daysAfter(this.#shown.day, 1)));
    // At midnight the game goes on, and the next day comes within reach.
    document.addEventListener("visibilitychange", () => this.#drawDays());
    this.#board.addEventListener("statechange", () => this.#followBoard());
  }

  enter(): void {
    this.#notice.hide();
    this.#shown = dailyIn(location.hash);
    if (!hasBegun(this.#shown.day)) this.#fallBackOnToday();
    this.#hasOpened = false;
    setAttributes(this.#board, { daily: this.#shown.day, level: this.#shown.level });
    this.#level.value = this.#shown.level;
    this.#drawDays();
    this.#followBoard();
  }

  #fallBackOnToday(): void {
    this.#shown.day = today();
    history.replaceState(null, "", fragmentOf(this.#shown));
    const close = () => this.#notice.hide();
    this.#notice.show(() => say("site-daily-unknown"), { "board-close": close });
  }

  #goToDay(day: string): void {
    if (FIRST_DAY <= day && day <= today() && hasBegun(day)) this.#go({ day });
  }

  #go(change: Partial<DayAndLevel>): void {
    // Back must find this puzzle again, whatever a bare #daily has come to mean by then.
    history.replaceState(null, "", fragmentOf(this.#shown));
    location.hash = fragmentOf({ ...this.#shown, ...change });
  }

  #drawDays(): void {
    const { day } = this.#shown;
    const isAhead = day > today();
    setAttributes(this.#date, { min: FIRST_DAY, max: isAhead ? day : today() });
    // Even the same value would interrupt someone who is typing it.
    if (this.#date.value !== day) this.#date.value = day;
    setEnabled(this.#previous, day > FIRST_DAY);
    setEnabled(this.#next, day < today());
  }

  #followBoard(): void {
    const { state } = this.#board;
    const { name, entries = "" } = (state && classicIn(state)) || {};
    const played = dailyNamed(name);
    const isAsked = played && fragmentOf(played) === fragmentOf(this.#shown);
    if (isAsked) this.#hasOpened = true;
    // The level that is being played is the one to come back to.
    if (isAsked && !isBlank(entries)) remember("daily-level", played.level);
    // The visitor has opened another day from My boards.
    if (played && !isAsked && this.#hasOpened) this.#go(played);
    this.#result.follow(this.#shown, this.#board);
  }
}

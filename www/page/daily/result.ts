// A solved daily puzzle, and sharing it. What is shared holds no digit and no cell.

import { type DayAndLevel, dailyPuzzleName } from "../../element/days.js";
import { setText } from "../../element/dom.js";
import { copyText } from "../../element/export.js";
import { formatDay } from "../../element/numbers.js";
import { formatTime } from "../../sudoku/play/timer.js";
import { classicIn } from "../board-puzzle.js";
import { byId } from "../find.js";
import { language, onLanguageChange, say } from "../language/words.js";
import type { Boards } from "../views.js";
import { fragmentOf } from "./address.js";

export class Result {
  readonly #element = byId("daily-result", "div");
  readonly #status = byId("daily-status", "p");
  #solved: (DayAndLevel & { seconds: number }) | undefined;

  constructor() {
    byId("daily-share", "button").addEventListener("click", () => this.#share());
    onLanguageChange(() => setText(this.#status, ""));
  }

  /** Shows only while the board holds this very puzzle, finished. */
  follow(daily: DayAndLevel, board: Boards["sudoku"]): void {
    const seconds = secondsToSolve(daily, board);
    this.#solved = seconds === undefined ? undefined : { ...daily, seconds };
    this.#element.hidden = !this.#solved;
    setText(this.#status, "");
  }

  async #share(): Promise<void> {
    if (!this.#solved) return;
    const { day, level, seconds } = this.#solved;
    const sentence = say(seconds > 0 ? "site-daily-result" : "site-daily-result-untimed", {
      date: formatDay(day, language()),
      level: say(`sudoku-${level}`),
      time: formatTime(seconds),
    });
    // One text, since some apps drop the text of a share that has a `url` too.
    const text = `${sentence}\n${new URL(fragmentOf(this.#solved), location.href)}`;
    if (await offerToApps(text)) return;
    // A text that can't be copied is shown, to be copied by hand.
    setText(this.#status, (await copyText(text)) ? say("site-daily-copied") : text);
  }
}

function secondsToSolve({ day, level }: DayAndLevel, board: Boards["sudoku"]): number | undefined {
  const { sudoku } = ninequeens;
  const { value, state } = board;
  const own = state && !value.includes(".") ? classicIn(state) : undefined;
  if (own?.name !== dailyPuzzleName(day, level) || !sudoku.check(own.clues, value).ok)
    return undefined;
  return sudoku.decode(state).play?.seconds;
}

/** Says whether the device's own sheet took it, even if the visitor then closed that. */
async function offerToApps(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return (error as Error).name === "AbortError";
  }
}

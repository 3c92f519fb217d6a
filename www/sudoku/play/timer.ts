// A game's clock. It counts only the seconds in which the board could be seen.

import { html, setText } from "../../element/dom.js";
import { isBlank } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";

export class Timer {
  readonly element = html("span", { role: "timer", "data-name": "timer", "data-control": "timer" });
  readonly #model: SudokuModel;
  #ticking: ReturnType<typeof setInterval> | undefined;

  constructor(model: SudokuModel) {
    this.#model = model;
  }

  draw(): void {
    this.element.hidden = this.#model.mode !== "play";
    setText(this.element, formatTime(this.#model.position.clock.seconds));
    if (this.#runs) this.#ticking ??= setInterval(() => this.#tick(), 1000);
  }

  get #runs(): boolean {
    const { mode, started, shell, value } = this.#model;
    return mode === "play" && started && shell.near && !isBlank(value) && !this.#model.complete;
  }

  #tick(): void {
    if (!this.#runs) {
      clearInterval(this.#ticking);
      this.#ticking = undefined;
    } else if (!document.hidden) {
      this.#model.position.clock.seconds++;
      this.draw();
    }
  }
}

/** 4:05, or 1:04:05. */
export function formatTime(seconds: number): string {
  const twoFigures = (value: number) => `${Math.floor(value) % 60}`.padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoFigures(minutes)}`;
  return `${start}:${twoFigures(seconds)}`;
}

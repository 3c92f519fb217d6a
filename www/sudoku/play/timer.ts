// A game's clock. It counts only the seconds in which the board could be seen.

import { html, setText } from "../../element/dom.js";
import type { SudokuModel } from "../model/model.js";
import { blankPosition, isEmpty } from "../model/position.js";
import type { Scene } from "../model/scene.js";
import { action, primary } from "../words.js";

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
    const model = this.#model;
    return isUnderWay(model) && model.shell.near && !model.paused;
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

export function isUnderWay(model: SudokuModel): boolean {
  const isShown = model.started && model.rulebook !== undefined && !isEmpty(model.position);
  return model.mode === "play" && isShown && !model.complete;
}

export function togglePause(model: SudokuModel): void {
  model.paused = !model.paused;
  model.end();
}

/** The grid is hidden, or a pause would be free time to think. */
export function pausedScene(model: SudokuModel): Scene {
  const resume = () => togglePause(model);
  return {
    text: model.say("paused"),
    position: blankPosition(model.geometry),
    blank: true,
    actions: [primary(action(model, "resume", undefined, resume))],
  };
}

/** 4:05, or 1:04:05. */
export function formatTime(seconds: number): string {
  const twoFigures = (value: number) => `${Math.floor(value) % 60}`.padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoFigures(minutes)}`;
  return `${start}:${twoFigures(seconds)}`;
}

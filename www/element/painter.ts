// When a board is drawn: once a frame at most, and at its start in several short tasks.

import { nextTask } from "../api/tasks.js";

export class Painter {
  readonly #steps: (() => void)[];
  readonly #draw: () => void;
  #frameRequest = 0;
  #holdsFrames = false;
  #stepsTaken = 0;
  #isStepping = false;

  /** `steps` come before each drawing, and take no time once they have nothing left to do. */
  constructor(steps: (() => void)[], draw: () => void) {
    this.#steps = steps;
    this.#draw = draw;
  }

  request(): void {
    this.#frameRequest ||= requestAnimationFrame(() => {
      this.#frameRequest = 0;
      if (!this.#holdsFrames) this.#drawNow();
    });
  }

  /**
   * Code is slow the first time that it runs, so each step, the drawing and the browser's layout
   * get a task each. A frame that comes meanwhile does all that is left, unless it is held.
   */
  async drawInSteps({ holdsFrames = this.#holdsFrames } = {}): Promise<void> {
    this.#holdsFrames = holdsFrames;
    this.#stepsTaken = 0;
    this.request();
    if (this.#isStepping) return;
    this.#isStepping = true;
    try {
      await nextTask();
      while (this.#stepsTaken < this.#steps.length) {
        this.#steps[this.#stepsTaken++]?.();
        await nextTask();
      }
    } finally {
      this.#isStepping = this.#holdsFrames = false;
    }
    this.#drawNow();
  }

  #drawNow(): void {
    for (const step of this.#steps) step();
    cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = 0;
    this.#draw();
  }
}

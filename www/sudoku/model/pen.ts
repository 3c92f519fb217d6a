// How the visitor writes: what a digit's key does, and what a tap does.

import type { Geometry } from "../../api/sudoku/geometry.js";
import type { Shell } from "../../element/shell.js";
import type { Scene } from "./scene.js";
import type { Ink, Settings } from "./settings.js";

interface Owner {
  readonly shell: Pick<Shell, "shows">;
  readonly settings: Settings;
  readonly geometry: Geometry;
  readonly mode: string;
  readonly locked: boolean;
  readonly onShow: Scene;
}

export class Pen {
  /** Whether the visitor has asked for taps to add to the selection. */
  selectsMany = false;
  /** With the digit first: the one that was chosen, or 0 to erase. */
  chosenDigit: number | undefined;
  readonly #owner: Owner;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  get showsTools(): boolean {
    const { settings, mode, shell } = this.#owner;
    return settings.tools && mode === "play" && shell.shows("tools");
  }

  get ink(): Ink {
    const { settings, mode } = this.#owner;
    return this.showsTools || (mode === "play" && settings.ink === "centre")
      ? settings.ink
      : "digit";
  }

  get choosesDigitFirst(): boolean {
    const { settings, shell, onShow } = this.#owner;
    return settings.digitFirst && shell.shows("tools") && !onShow.keypad;
  }

  /** What a tap on a cell writes. */
  get brush(): number | undefined {
    const fits = (this.chosenDigit ?? 0) <= this.#owner.geometry.size;
    return fits && this.choosesDigitFirst ? this.chosenDigit : undefined;
  }

  /** Whether taps add to the selection, and the arrows leave it as it is. */
  get gathers(): boolean {
    const { onShow, locked } = this.#owner;
    return onShow.onPicked !== undefined || (this.selectsMany && this.showsTools && !locked);
  }
}

// Loads the add-on when a board first needs it, and says so if that can't be done.

import { styleSheet } from "../../element/custom.js";
import type { Shell } from "../../element/shell.js";
import type { Label } from "../labels.js";
import { loadKit, readyKit, variantKit } from "./kit.js";

export class KitDemand {
  readonly #shell: Shell<Label>;
  readonly #onReady: () => void;
  /** How much of the add-on the page had at the last try. A script may yet arrive. */
  #tried = "";
  #failure: Error | undefined;
  #isAdopted = false;

  constructor(shell: Shell<Label>, onReady: () => void) {
    this.#shell = shell;
    this.#onReady = onReady;
  }

  /** Call it before each drawing. */
  follow(isNeeded: boolean): void {
    const [shell, kit] = [this.#shell, readyKit()];
    if (kit && !this.#isAdopted) {
      this.#isAdopted = true;
      shell.root.adoptedStyleSheets = [
        ...shell.root.adoptedStyleSheets,
        ...kit.css.map(styleSheet),
      ];
      this.#onReady();
    }
    const state = isNeeded && !kit ? `${variantKit.available} ${!variantKit.loaded}` : "";
    if (state !== this.#tried) {
      this.#tried = state;
      this.#failure = undefined;
      if (state)
        loadKit()
          .catch((error) => this.#fail(state, error))
          .finally(() => shell.redraw());
    }
    shell.report("variants", this.#failure);
  }

  #fail(state: string, error: Error): void {
    if (state === this.#tried) this.#failure = error;
  }
}

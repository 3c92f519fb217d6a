import type { Scene } from "../figure/scene.js";
import type { BoardShell } from "../labels.js";
import type { Explorer } from "../model/explorer.js";

/** What takes the one place for a panel: the gallery, or a watched search. */
export interface Activity {
  readonly element: HTMLElement;
  /** May give a scene to show in place of the position. */
  draw(): Scene | undefined;
  stop(): void;
}

export type Begin = (shell: BoardShell, explorer: Explorer, onClose: () => void) => Activity;

// What the photo add-on gives a board. The two are in different scripts, and meet only here.

import { Feature } from "../../api/add-ons.js";
import type { SudokuModel } from "../model/model.js";
import type { Action } from "../model/scene.js";

/** What a scan adds to the verdict. */
interface Photo {
  tracing: HTMLElement;
  /** The button that sets cells beside their pieces of the photo, starting with `cell`. */
  compare(cell?: number): Action;
}

export interface Scanner {
  /** Reads `picture` onto the board, or without one opens the viewfinder. */
  scan(model: SudokuModel, picture?: Blob): void;
  /** The photo of the board's puzzle, for as long as it is of use. */
  photoOf(model: SudokuModel): Photo | undefined;
  menuItems(model: SudokuModel): Action[];
}

export const scanner = new Feature<Scanner>("scanner");

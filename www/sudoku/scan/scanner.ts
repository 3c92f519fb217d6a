// What the photo add-on gives a board. The two are in different scripts, and meet only here.

import { Feature } from "../../api/add-ons.js";
import type { SudokuModel } from "../model/model.js";
import type { Action, Scene } from "../model/scene.js";

export interface Scanner {
  /** Reads `picture` onto the board, or without one opens the viewfinder. */
  scan(model: SudokuModel, picture?: Blob): void;
  /** What to add to the verdict, for as long as the photo of the board's puzzle is of use. */
  photoOf(model: SudokuModel): Pick<Scene, "tracing" | "actions"> | undefined;
  menuItems(model: SudokuModel): Action[];
}

export const scanner = new Feature<Scanner>("scanner");

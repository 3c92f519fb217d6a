// Facts that the build takes from the engine, so that a board can draw before that has loaded.

import { classic, fewestClues } from "../generated/constants.js";
import type { Geometry } from "../generated/sudoku/bindings.js";

export type { Geometry };

export const CLASSIC = classic as Geometry;

/** No puzzle with fewer has just one solution. */
export const FEWEST_CLUES = fewestClues;

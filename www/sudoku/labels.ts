// The board's own words are the `sudoku-…` and `board-…` messages of locales/en.ftl.

import { addCatalogue } from "../api/add-ons.js";
import { sudokuBoard, sudokuKeys } from "../api/generated/english.js";
import { ENGLISH } from "../api/messages/wording.js";
import type { CommonLabel } from "../element/labels.js";

addCatalogue(ENGLISH, sudokuBoard);

export const keys = sudokuKeys;

export type Label = keyof typeof keys | CommonLabel;

// The board's own words are the `queens-…` and `board-…` messages of locales/en.ftl.

import { addCatalogue } from "../api/add-ons.js";
import { queensBoard, queensKeys } from "../api/generated/english.js";
import { ENGLISH } from "../api/messages/wording.js";
import type { CommonLabel } from "../element/labels.js";
import type { Shell } from "../element/shell.js";

addCatalogue(ENGLISH, queensBoard);

export const keys = queensKeys;

export type Label = keyof typeof keys | CommonLabel;
export type BoardShell = Shell<Label>;

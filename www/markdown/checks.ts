// Whatever a live board would complain of is refused as its HTML is written.

import { addCatalogue } from "../api/add-ons.js";
import { type CodedError, codedError, messageIn } from "../api/errors.js";
import { queensStrategies, sudokuStrategies } from "../api/generated/constants.js";
import { markup, queensKeys, sudokuKeys } from "../api/generated/english.js";
import { ENGLISH } from "../api/messages/wording.js";
import {
  type AttributeSource,
  checkControls,
  controlsIn,
  oneOf,
  THEMES,
  wholeNumber,
} from "../element/attributes.js";
import type { BoardName } from "../element/board-name.js";
import { Labels } from "../element/labels.js";
import * as queens from "../queens/controls.js";
import * as sudoku from "../sudoku/controls.js";
import { BOARD_ATTRIBUTES } from "./fence.js";

addCatalogue(ENGLISH, markup);

const BOARDS = {
  sudoku: { ...sudoku, strategies: sudokuStrategies, keys: sudokuKeys },
  queens: { ...queens, strategies: queensStrategies, keys: queensKeys },
};

/** `others` are the names that are allowed beside the board's own. */
export function checkNames(board: BoardName, names: string[], others: string[]): void {
  const own = BOARD_ATTRIBUTES[board];
  const name = names.find((each) => !own.includes(each) && !others.includes(each));
  if (name !== undefined)
    throw codedError("unknown-option", "markup-unknown-attribute", { name, names: own.join(", ") });
}

/** A fault in one of these attributes is thrown, with its name. */
export function strictSource(attributes: Record<string, string>): AttributeSource {
  return {
    host: { hasAttribute: (name) => name in attributes },
    readAttribute(name, use) {
      try {
        use(attributes[name] ?? null);
      } catch (cause) {
        const { code, message } = cause as CodedError;
        const values = { name, reason: messageIn(cause) ?? message };
        throw codedError(code, "markup-bad-attribute", values, { cause });
      }
    },
  };
}

export function checkSharedAttributes(board: BoardName, source: AttributeSource): void {
  const { MODES, CONTROLS, strategies, keys } = BOARDS[board];
  const checks: Record<string, (value: string) => unknown> = {
    mode: (value) => oneOf(value, MODES),
    theme: (value) => oneOf(value, THEMES),
    strategy: (value) => oneOf(value, strategies),
    step: (value) => wholeNumber(value, 0, Number.MAX_SAFE_INTEGER),
    controls: (value) => checkControls(controlsIn(value), CONTROLS),
    labels: (value) => new Labels<string>(keys).replace(value),
  };
  for (const [name, check] of Object.entries(checks))
    source.readAttribute(name, (value) => value === null || check(value));
}

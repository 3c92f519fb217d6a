// Copying or downloading a variant.

import { format } from "../api/variants/text.js";
import type { VariantFormat } from "../api/variants/types.js";
import { copyText, download } from "../element/export.js";
import type { MenuItem } from "../element/menu.js";
import type { SudokuModel } from "../sudoku/model/model.js";
import { isClassic, variantOf } from "../sudoku/model/position.js";
import { action } from "../sudoku/words.js";

/** A classic has formats of its own. No export holds the solution. */
export function exportItems(model: SudokuModel): MenuItem[] {
  const { position } = model;
  const { rules, regions } = position.setting;
  const copying = (as: VariantFormat) => () => copyAs(model, as);
  const save = () => download("sudoku.json", new Blob([JSON.stringify(variantOf(position)), "\n"]));
  const fpuzzles = action(model, "copyForFPuzzles", undefined, copying("fpuzzles"));
  if (isClassic(position)) return [fpuzzles];
  return [
    fpuzzles,
    ...(rules || regions ? [] : [action(model, "copyAsRows", undefined, copying("rows"))]),
    action(model, "copyAsJson", undefined, copying("json")),
    action(model, "saveAsJson", undefined, save),
  ];
}

export async function copyAs(model: SudokuModel, as: VariantFormat): Promise<void> {
  try {
    model.announce(
      model.say((await copyText(format(variantOf(model.position), as))) ? "copied" : "copyFailed"),
    );
  } catch (error) {
    model.announce(model.shell.reason(error));
  }
}

// Copying or downloading the puzzle or its solution, in each format.

import { type Format, format, type PuzzleInput } from "../../api/sudoku/text.js";
import { download } from "../../element/export.js";
import type { MenuItem } from "../../element/menu.js";
import type { Label } from "../labels.js";
import { isFull } from "../model/grid-text.js";
import type { SudokuModel } from "../model/model.js";
import { isClassic, isEmpty } from "../model/position.js";
import { copy } from "../solve/solution.js";
import { readyKit } from "../variants/kit.js";
import { action } from "../words.js";

const FORMATS: [Format, Label, extension: string][] = [
  ["line", "asLine", "txt"],
  ["rows", "asRows", "txt"],
  ["grid", "asGrid", "txt"],
  ["csv", "asCsv", "csv"],
  ["leetcode", "asLeetCode", "json"],
  ["sdk", "asSdk", "sdk"],
  ["pencilmarks", "asMarks", "txt"],
];

export function exportMenu(model: SudokuModel): MenuItem | false {
  if (!model.started || isEmpty(model.position)) return false;
  const { position, analysis } = model;
  const menu = (items: MenuItem[] = []) =>
    items.length > 0 && { text: model.say("exportMenu"), control: "export", items };
  const ofAddOn = readyKit()?.exportItems(model);
  if (!isClassic(position)) return menu(ofAddOn);
  const formats = (label: Label, use: (as: Format, extension: string) => void) => ({
    text: model.say(label),
    items: FORMATS.map(([as, name, ending]) =>
      action(model, name, undefined, () => use(as, ending)),
    ),
  });
  const offers = (puzzle: PuzzleInput, file: string, toCopy: Label, toSave: Label) => [
    formats(toCopy, (as) => copy(model, format(puzzle, as))),
    formats(toSave, (as, extension) =>
      download(`${file}.${extension}`, new Blob([format(puzzle, as), "\n"])),
    ),
  ];
  const items = offers(position.puzzle, "sudoku", "copyPuzzleAs", "savePuzzleAs");
  // Of several solutions, the one on show. A host that hides Solve means to keep it secret.
  const solution = analysis.answer ?? (isFull(position.shown) && position.shown);
  if (solution && model.shell.shows("solve")) {
    items.push(...offers(solution, "sudoku-solution", "copySolutionAs", "saveSolutionAs"));
  }
  return menu([...items, ...(ofAddOn ?? [])]);
}

// What the More button offers.

import { encode } from "../../api/sudoku/link.js";
import { download } from "../../element/export.js";
import type { MenuItem } from "../../element/menu.js";
import { ownDigitsAction } from "../diagnosis/own-digits.js";
import { exportMenu } from "../files/export.js";
import type { Files } from "../files/files.js";
import { toSvg } from "../files/svg.js";
import { walkthroughAction } from "../hints/walkthrough.js";
import type { SudokuModel } from "../model/model.js";
import { eraseMarks } from "../model/pencilling.js";
import { blankPosition, hasMarks, hasProgress } from "../model/position.js";
import { newPuzzleAction } from "../play/new-puzzle.js";
import { editClues, restart } from "../play/play.js";
import { myBoardsAction } from "../saved/my-boards.js";
import { scanAction } from "../scan/scan.js";
import { scanner } from "../scan/scanner.js";
import { watch } from "../search/watch.js";
import { examplesMenu } from "../solve/examples.js";
import { copy, reveal, solve } from "../solve/solution.js";
import { action } from "../words.js";

type Items = (MenuItem | false)[];

export function menuItems(model: SudokuModel, files: Files): Items {
  const saveSvg = () => download("sudoku.svg", new Blob([toSvg(model)], { type: "image/svg+xml" }));
  return [
    newPuzzleAction(model),
    scanAction(model),
    ...(scanner.loaded?.menuItems(model) ?? []),
    myBoardsAction(model),
    ...(model.mode === "play" ? playItems(model) : solveItems(model)),
    files.menuItem(),
    exportMenu(model),
    linkItem(model),
    action(model, "saveSvg", "export", saveSvg),
  ];
}

function solveItems(model: SudokuModel): Items {
  return [
    examplesMenu(model),
    ownDigitsAction(model),
    walkthroughAction(model),
    action(model, "watch", "watch", () => watch(model)),
  ];
}

function playItems(model: SudokuModel): Items {
  const helpable = model.analysis.answer !== undefined && !model.complete;
  const toggleChecking = () => {
    model.settings.checksAsYouGo = !model.settings.checksAsYouGo;
    model.end();
  };
  const checking = action(model, "checkAsYouGo", "check", toggleChecking);
  const spoilers = [
    action(model, "reveal", "reveal", () => reveal(model)),
    walkthroughAction(model),
    action(model, "showSolution", "solve", () => solve(model)),
  ].filter((item): item is MenuItem => item && model.shell.shows(item.control ?? ""));
  const enterAnother = () => model.load(blankPosition(model.geometry));
  const mayLeave = model.hostMode === "solve";
  return [
    helpable && { ...checking, checked: model.settings.checksAsYouGo },
    hasMarks(model.position) &&
      action(model, "eraseMarks", "pencil", () => model.move(eraseMarks(model.position))),
    helpable && spoilers.length > 0 && { text: model.say("stuckMenu"), items: spoilers },
    hasProgress(model.position) && action(model, "restart", "clear", () => restart(model)),
    mayLeave && action(model, "editClues", "play", () => editClues(model)),
    mayLeave && action(model, "enterAnother", "clear", enterAnother),
  ];
}

function linkItem(model: SudokuModel): MenuItem | false {
  const { shell, position, mode } = model;
  if (!shell.host.hasAttribute("share-url")) return false;
  const copyLink = (withProgress: boolean) => () =>
    shell.readAttribute("share-url", (address) => {
      const { clues, name } = position.puzzle;
      const clock = withProgress ? position.clock : { seconds: 0 };
      const link = new URL(address ?? "", document.baseURI);
      link.hash = encode(withProgress ? position.puzzle : { clues, name }, {
        play: mode === "play" ? clock : undefined,
      });
      copy(model, link.href);
    });
  if (!hasProgress(model.position)) return action(model, "copyLink", "share", copyLink(false));
  const items = [
    action(model, "linkToPuzzle", undefined, copyLink(false)),
    action(model, "linkWithProgress", undefined, copyLink(true)),
  ];
  return { text: model.say("copyLink"), control: "share", items };
}

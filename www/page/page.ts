// The site. It knows the boards and the engine only as any host page does. It runs before their
// script, so that its words don't wait for that.

import { addCatalogue } from "../api/add-ons.js";
import { site } from "../api/generated/english.js";
import { ENGLISH } from "../api/messages/wording.js";
import type { BoardName } from "../element/board-name.js";
import { offerScanner, offerVariants } from "./add-ons.js";
import { byId } from "./find.js";
import { handOverFiles, handOverKeys } from "./handover.js";
import { wordMarkup } from "./language/markup.js";
import { LanguagePicker, loadLanguage } from "./language/picker.js";
import { inEachLanguage } from "./language/words.js";
import { Links } from "./links.js";
import { setUpMenu, showCurrentView } from "./masthead.js";
import { setUpOffline } from "./offline/register.js";
import { PartLoader } from "./part-loader.js";
import { takeOverPrinting } from "./print/command.js";
import { handInSetAside } from "./set-aside.js";
import { createSpeedPanel } from "./speed.js";
import { currentView, showsBoard, sudokuOnShow, type View } from "./views.js";

const boards = {
  sudoku: byId("sudoku-board", "sudoku-board"),
  queens: byId("queens-board", "queens-board"),
};

addCatalogue(ENGLISH, site);
inEachLanguage(() => {
  wordMarkup(document);
  showCurrentView();
});
// Not hashchange, which is queued: a key or a click could come first, and meet the old view.
addEventListener("popstate", showCurrentView);
new LanguagePicker().start();
setUpMenu();
offerScanner();
offerVariants();
handInSetAside("sudoku");
handInSetAside("queens");

document.addEventListener("DOMContentLoaded", () => {
  setUpOffline();
  handOverFiles(boards.sudoku);
  handOverKeys();
  ninequeens.init().then(start, () => {
    // Each board says for itself why the engine can't run.
  });
});

function start(): void {
  const parts = new PartLoader({ boards, loadLanguage });
  followAddress(parts);
  takeOverPrinting(() => parts.made.print?.batch);
  byId("open-print", "button").addEventListener("click", () => {
    const board = sudokuOnShow();
    if (board) parts.use("print", (dialog) => dialog.open(board));
  });
  byId("speed", "div").append(createSpeedPanel());
}

function followAddress(parts: PartLoader): void {
  const links = new Links(boards);
  let lastBoard: BoardName = "sudoku";
  let lastView: View | undefined;
  const arrive = () => {
    links.follow();
    const view = currentView();
    const from = lastView === "learn" ? lastView : lastView && lastBoard;
    if (showsBoard(view)) lastBoard = view;
    else if (view !== "embed") parts.use(view, (part) => part.enter());
    else if (view !== lastView) parts.use(view, (part) => part.enter(from));
    lastView = view;
  };
  addEventListener("popstate", arrive);
  arrive();
}

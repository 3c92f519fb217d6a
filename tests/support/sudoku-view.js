// The Sudoku board's model and view on a page, with any geometry. The engine is never loaded.

import { Shell } from "../../www/element/shell.js";
import { CONTROLS } from "../../www/sudoku/controls.js";
import { Files } from "../../www/sudoku/files/files.js";
import { keys } from "../../www/sudoku/labels.js";
import { SudokuModel } from "../../www/sudoku/model/model.js";
import { newPosition } from "../../www/sudoku/model/position.js";
import { createWatcher } from "../../www/sudoku/search/script.js";
import { View, viewCss } from "../../www/sudoku/view/view.js";

const host = document.body.appendChild(document.createElement("div"));
const shell = new Shell(host, {
  css: viewCss,
  keys,
  controls: CONTROLS,
  steps: [],
  start() {},
  draw: () => view.draw(),
  isSettled: () => true,
});
const model = new SudokuModel(shell, createWatcher);
const view = new View(model, new Files(model));

globalThis.board = {
  load: (geometry, puzzle) => model.load(newPosition(geometry, puzzle)),
  value: () => model.value,
};

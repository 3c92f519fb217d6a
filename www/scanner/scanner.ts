// The course of a scan: from the viewfinder or a file, by way of the corners if need be, to the board.

import type { CodedError } from "../api/errors.js";
import { decode } from "../api/photo/decode.js";
import type { Point } from "../api/photo/types.js";
import type { WorkOptions } from "../api/workers/options.js";
import { styleSheet } from "../element/custom.js";
import type { SudokuModel } from "../sudoku/model/model.js";
import type { Scanner } from "../sudoku/scan/scanner.js";
import { action } from "../sudoku/words.js";
import { pickCorners } from "./corner-picker.js";
import { Mending } from "./mending.js";
import { ScannedBoard } from "./scanned-board.js";
import css from "./scanner.css";
import { readShot, type Shot } from "./shot.js";
import { Viewfinder } from "./viewfinder.js";

/** Each board's last scan. Its photo is in memory alone, and goes with the next. */
const latest = new WeakMap<SudokuModel, ScannedBoard>();

export const photoScanner: Scanner = {
  scan(model, picture) {
    const { root } = model.shell;
    const sheet = styleSheet(css);
    if (!root.adoptedStyleSheets.includes(sheet)) {
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    }
    if (picture) readFile(model, picture);
    else openViewfinder(model).startCamera();
  },

  photoOf(model) {
    const board = latest.get(model);
    if (!board?.needsPhoto) return undefined;
    return { tracing: board.photo.behind, compare: (cell) => compareAction(model, board, cell) };
  },

  menuItems(model) {
    const board = latest.get(model);
    if (!board?.isOnShow) return [];
    const { pixels, corners } = board.shot;
    const moveCorners = () => askForCorners(model, pixels, { corners });
    return [compareAction(model, board), action(model, "scanMoveCorners", "scan", moveCorners)];
  },
};

function compareAction(model: SudokuModel, board: ScannedBoard, cell?: number) {
  return action(model, "scanCompare", "scan", () => new Mending(model, board).open(cell));
}

function openViewfinder(model: SudokuModel, problem?: () => string): Viewfinder {
  return new Viewfinder(model, problem, {
    onShot: (shot) => land(model, shot),
    onFrame: (frame) => read(model, async () => frame),
    onFile: (file) => readFile(model, file),
  });
}

function readFile(model: SudokuModel, file: Blob): void {
  read(model, async () => (await decode(file)).pixels);
}

function read(model: SudokuModel, getPixels: () => Promise<ImageData>): void {
  /** Gives the next thing to do, which is not done if the visitor has moved on. */
  const attempt = async (work: WorkOptions) => {
    let pixels: ImageData | undefined;
    try {
      pixels = await getPixels();
      const shot = await readShot(pixels, undefined, work);
      return () => land(model, shot);
    } catch (failure) {
      const unread = (failure as CodedError).code === "no-grid" && pixels;
      if (unread) return () => askForCorners(model, unread, { failure });
      return () => openViewfinder(model, () => model.shell.reason(failure));
    }
  };
  model.wait("reading", attempt, (goOn) => {
    model.shell.inView.expect();
    goOn();
  });
}

function askForCorners(
  model: SudokuModel,
  pixels: ImageData,
  start: { corners?: Point[]; failure?: unknown },
): void {
  pickCorners(model, pixels, start, {
    onShot: (shot) => land(model, shot),
    onFile: (file) => readFile(model, file),
  });
}

function land(model: SudokuModel, shot: Shot): void {
  const board = new ScannedBoard(model, shot);
  latest.set(model, board);
  model.shell.inView.expect();
  if (shot.doubtful.length > 0) new Mending(model, board).open();
}

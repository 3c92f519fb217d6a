// The generated pictures, and the ways in which a visitor hands one to a board.

import { join } from "node:path";
import { root } from "../../tools/shell.js";
import { picturesIn } from "./labelled-pictures.js";

const FIXTURES = picturesIn(join(root, "tests/fixtures/photos"));

/** A fixture, with what it shows. */
export function picture(name) {
  const type = name.endsWith(".png") ? "image/png" : "image/jpeg";
  return { name, type, ...FIXTURES.find(({ file }) => file === name) };
}

/** A clean print of `clues`, but that one cell has other digits smeared over its own. */
export async function smudgedGrid(page, clues, cell) {
  const base64 = await page.evaluate(drawSmudged, [clues, cell]);
  return { name: "smudged.png", type: "image/png", bytes: Buffer.from(base64, "base64") };
}

function drawSmudged([clues, smudged]) {
  const side = 60;
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = 11 * side;
  const context = canvas.getContext("2d");
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.translate(side, side);
  const font = `${0.7 * side}px sans-serif`;
  Object.assign(context, { fillStyle: "black", font, textAlign: "center" });
  for (let line = 0; line <= 9; line++) {
    const width = line % 3 ? 2 : 4;
    context.fillRect(line * side - width / 2, 0, width, 9 * side);
    context.fillRect(0, line * side - width / 2, 9 * side, width);
  }
  const write = (digit, cell) =>
    context.fillText(digit, ((cell % 9) + 0.5) * side, (Math.floor(cell / 9) + 0.75) * side);
  for (const [cell, digit] of [...clues].entries()) if (digit !== ".") write(digit, cell);
  context.filter = "blur(1px)";
  for (const digit of "146") write(digit, smudged);
  return canvas.toDataURL().split(",")[1];
}

/** All that is needed to know a file for HEIC, which Chromium can't decode. */
export const HEIC = {
  name: "IMG_0001.HEIC",
  type: "",
  bytes: Buffer.concat([
    box("ftyp", "heic\0\0\0\0mif1heic"),
    box(
      "meta",
      "\0\0\0\0",
      box("iprp", box("ipco", box("ispe", "\0\0\0\0\0\0\x0f\xc0\0\0\x0b\xd0"))),
    ),
  ]),
};

function box(name, ...parts) {
  const bytes = Buffer.concat(
    ["\0\0\0\0", name, ...parts].map((part) => Buffer.from(part, "latin1")),
  );
  bytes.writeUInt32BE(bytes.length);
  return bytes;
}

/** A handle to the picture as a `File` in the page. */
export function fileIn(page, { name, type, bytes }) {
  const create = ([name, type, base64]) =>
    new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name, { type });
  return page.evaluateHandle(create, [name, type, bytes.toString("base64")]);
}

/** `way` is "drop" or "paste". */
export async function hand(board, way, picture) {
  const dispatch = (element, [way, file]) => {
    const data = new DataTransfer();
    data.items.add(file);
    const init = { dataTransfer: data, clipboardData: data, cancelable: true };
    element.dispatchEvent(new (way === "drop" ? DragEvent : ClipboardEvent)(way, init));
  };
  await board.evaluate(dispatch, [way, await fileIn(board.page(), picture)]);
}

/**
 * Has the engine's readings arrive with these fields replaced. No picture is sure to stay doubtful,
 * or misread, when the net is trained again.
 */
export function alterReadings(page, changes) {
  return page.addInitScript((changes) => {
    globalThis.Worker = class extends Worker {
      constructor(url) {
        super(url);
        this.addEventListener("message", ({ data }) => {
          if (data.result?.doubtful) Object.assign(data.result, changes);
        });
      }
    };
  }, changes);
}

// node bench/photo.js [--seed=3 --count=200], after a build: how well and how fast pictures are read.

import { join } from "node:path";
import { parseArgs } from "node:util";
import { init, photo } from "ninequeens/photo";
import { decode, misread, picturesIn } from "../tests/support/labelled-pictures.js";
import { root } from "../tools/shell.js";
import { make } from "../tools/train.js";
import { duration, quantile, timed } from "./measure.js";

/** @typedef {import("../tests/support/labelled-pictures.js").Picture} Picture */
/** @typedef {Awaited<ReturnType<typeof measure>>} Result */

const WARM_UPS = 20;
const NOTHING = { clues: ".".repeat(81), entries: ".".repeat(81) };

const { values } = parseArgs({
  options: { seed: { type: "string", default: "3" }, count: { type: "string", default: "200" } },
});
const output = join(root, "target/pictures");
make("pictures", { output, seed: Number(values.seed), count: Number(values.count) });
const corpus = process.env.NINEQUEENS_CORPUS;
const pictures = [...(corpus ? picturesIn(join(corpus, "photos")) : []), ...picturesIn(output)];

await init();
for (const picture of pictures.slice(0, WARM_UPS)) await measure(picture);
/** @type {Result[]} */
const results = [];
for (const picture of pictures) results.push(await measure(picture));

const puzzles = results.filter(({ picture }) => !/x|no-grid/.test(picture.clues));
const named = (/** @type {RegExp} */ name) =>
  results.filter(({ picture }) => name.test(picture.file));

printRow([
  ...["Pictures", "Count", "Every cell right", "Every clue right", "Player's digits right"],
  ...["A wrong clue unflagged", "Doubtful a grid", "Time", "Against jpeg-js", "Its worst"],
]);
printRow(["---", ...Array(9).fill("--:")]);
printPuzzles("`printed/`", named(/^printed\//));
printPuzzles("`filled/`", named(/^filled\//));
for (const kind of ["printed", "half-filled", "misprinted", "screenshot"]) {
  printPuzzles(`Generated: ${kind}`, named(new RegExp(`^\\d+-${kind}`)));
}
printPuzzles("All generated", named(/^\d+-(printed|half-filled|misprinted|screenshot)/));
printPuzzles("All", puzzles);

console.log();
printRow([
  "Pictures",
  "Count",
  "Refused",
  "With the right reason",
  "Time",
  "Against jpeg-js",
  "Its worst",
]);
printRow(["---", ...Array(6).fill("--:")]);
printLookalikes("Crosswords, chessboards, tables, text", named(/crossword|chessboard|table|page/));
printLookalikes("Sudokus of 4, 6, 12 and 16", named(/size-/));

/** @param {Picture} picture */
async function measure(picture) {
  const decoding = await timed(() => decode(picture));
  const { milliseconds, result } = await timed(() =>
    photo.read(decoding.result, { workers: 0 }).catch((/** @type {Error} */ error) => {
      if ("code" in error && error.code === "no-grid") return error;
      throw error;
    }),
  );
  const [reading, refusal] = result instanceof Error ? [undefined, result] : [result, undefined];
  const ratio = picture.file.endsWith(".jpg") ? [decoding.milliseconds / milliseconds] : [];
  return {
    picture,
    reading,
    refusal,
    wrong: misread(reading ?? NOTHING, picture),
    milliseconds,
    ratio,
  };
}

/**
 * A picture that is refused counts as misread.
 * @param {string} name
 * @param {Result[]} set
 */
function printPuzzles(name, set) {
  if (set.length === 0) return printRow([name, "skipped: NINEQUEENS_CORPUS is not set"]);
  const withClues = set.filter(({ picture }) => picture.clues);
  const written = set.flatMap(({ picture, wrong }) =>
    [...picture.entries].flatMap((digit, cell) =>
      digit === "." ? [] : [!wrong.entries.includes(cell)],
    ),
  );
  const doubtful = set.flatMap(({ reading }) => reading?.doubtful ?? []);
  printRow([
    name,
    set.length,
    share(set, ({ wrong }) => wrong.clues.length + wrong.entries.length === 0),
    share(withClues, ({ wrong }) => wrong.clues.length === 0),
    share(written, (isRight) => isRight),
    share(withClues, ({ reading, wrong }) =>
      wrong.clues.some((cell) => reading?.doubtful.includes(cell) === false),
    ),
    (doubtful.length / set.length).toFixed(2),
    ...speed(set),
  ]);
}

/**
 * @param {string} name
 * @param {Result[]} set
 */
function printLookalikes(name, set) {
  const reason = (/** @type {Error} */ { message }) =>
    message
      .match(/^This grid is (\d+)×(\d+)/)
      ?.slice(1)
      .join("x") ?? "no-grid";
  printRow([
    name,
    set.length,
    share(set, ({ refusal }) => refusal),
    share(set, ({ refusal, picture }) => refusal && reason(refusal) === picture.clues),
    ...speed(set),
  ]);
}

/**
 * The median time, and the median and the least of the decoder's time over ours.
 * @param {Result[]} set
 */
function speed(set) {
  const times = set.map(({ milliseconds }) => milliseconds);
  const ratios = set.flatMap(({ ratio }) => ratio);
  const ratio = (/** @type {number} */ fraction) =>
    ratios.length > 0 ? `${quantile(ratios, fraction).toFixed(1)}×` : "";
  return [duration(quantile(times, 0.5)), ratio(0.5), ratio(0)];
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => unknown} isSo
 */
function share(items, isSo) {
  return items.length > 0
    ? `${((100 * items.filter(isSo).length) / items.length).toFixed(1)}%`
    : "";
}

/** @param {(string | number)[]} cells */
function printRow(cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

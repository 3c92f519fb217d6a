// Reading and writing Sudoku: formats, links, batches and collections.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, sudoku } from "ninequeens";
import { holds, isText } from "./holds.js";
import {
  changed,
  EMPTY,
  marksOf,
  PUZZLE,
  SOLUTION,
  SUDOKU_LINK,
  TWOFOLD,
  TYPO,
} from "./samples.js";

await init();

const ROWS = PUZZLE.match(/.{9}/g);
const CELLS = ROWS.map((row) => [...row]);
const PLAYED = {
  clues: PUZZLE,
  entries: changed(EMPTY, { 2: 4 }),
  marks: marksOf({ 3: [2, 6] }),
  name: "Café ♛",
};

test("parse reads strings and bytes, with names", () => {
  const text = `Monday ${PUZZLE}\nTuesday ${TYPO.replaceAll(".", "0")}\n`;
  const expected = [
    { clues: PUZZLE, name: "Monday" },
    { clues: TYPO, name: "Tuesday" },
  ];
  const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
  for (const input of [text, new TextEncoder().encode(text), utf16]) {
    holds(sudoku.parse(input), expected);
  }
  const bare = { clues: PUZZLE, entries: undefined, marks: undefined, name: undefined };
  holds(sudoku.parse(PUZZLE), [bare]);
});

const joined = (between, blank, around = (row) => row) =>
  CELLS.map((row) => around(row.map((cell) => (cell === "." ? blank : cell)).join(between)));
const ZEROS = PUZZLE.replaceAll(".", "0");
const FORMS = {
  "a spaced line": [...PUZZLE].join(" "),
  "a line with its solution": `${ZEROS},${SOLUTION}`,
  "three lines of 27": PUZZLE.match(/.{27}/g).join("\n"),
  "a quoted mail": `Stuck:\r\n${joined(" ", ".", (row) => `> ${row}`).join("\r\n")}\r\nThanks`,
  "a spreadsheet": joined("\t", "").join("\n"),
  semicolons: joined(";", "").join("\n"),
  "a Markdown table": joined(" | ", " ", (row) => `| ${row} |`).join("\n"),
  "an HTML table": joined("</td><td>", "", (row) => `<tr><td>${row}</td></tr>`).join("\n"),
  "a LaTeX table": joined(" & ", "", (row) => `${row} \\\\`).join("\n"),
  "a data set": `quizzes,solutions\n${ZEROS},${SOLUTION}\n`,
  "source code": `board = [${joined(", ", "None", (row) => `[${row}]`).join(",\n")}]`,
  "a link": `https://example.org/solve?bd=${ZEROS}`,
  "a HoDoKu line": `:0000:x:${PUZZLE}:::`,
  OpenSudoku: `<opensudoku><game data="${ZEROS}"/></opensudoku>`,
  "full-width digits": ZEROS.replace(/\d/g, (digit) => "０１２３４５６７８９"[digit]),
  "a comment above": `# ${TYPO}\n${PUZZLE}`,
  ...Object.fromEntries([..."-_*x?·"].map((blank) => [blank, PUZZLE.replaceAll(".", blank)])),
};

test("parse reads each kind of text that the manual lists", () => {
  for (const [name, text] of Object.entries(FORMS)) {
    const found = sudoku.parse(text).map(({ clues }) => clues);
    assert.deepEqual(found, [PUZZLE], name);
  }
});

test("format writes each form, and parse reads it back", () => {
  const rule = "+-------+-------+-------+";
  const framed = ROWS.map((row) => `| ${[...row.replace(/.../g, "$&|")].join(" ")}`);
  const expected = {
    line: PUZZLE,
    rows: ROWS.join("\n"),
    grid: [...framed.flatMap((row, at) => (at % 3 ? row : [rule, row])), rule].join("\n"),
    csv: CELLS.join("\n").replaceAll(".", ""),
    leetcode: JSON.stringify(CELLS),
  };
  for (const [format, text] of Object.entries(expected)) {
    assert.equal(sudoku.format(PLAYED, format), text);
    holds(sudoku.parse(text), [{ clues: PUZZLE }]);
  }
  const sdk = sudoku.format(PLAYED, "sdk");
  assert.match(sdk, /^#D ?Café ♛\n\[Puzzle\]\n.*\[State\]\n.*\[PencilMarks\]\n.*[^\n]$/s);
  holds(sudoku.parse(sdk), [PLAYED]);
  const pencilled = sudoku.format(PLAYED, "pencilmarks");
  assert.match(pencilled, /\b5 +3 +u4 +\| 26 +7 +268\b/);
  holds(sudoku.parse(pencilled), [{ entries: PLAYED.entries }]);
});

test("a link holds the whole board", () => {
  const link = sudoku.encode(PLAYED, { play: { seconds: 754 } });
  assert.match(link, /^s\d+\.[\w-]+$/);
  for (const text of [link, `https://example.org/play#${link}`]) {
    holds(sudoku.decode(text), { ...PLAYED, play: { seconds: 754 } });
  }
  for (const options of [undefined, {}, { play: undefined }]) {
    holds(sudoku.decode(sudoku.encode(PUZZLE, options)), { clues: PUZZLE, play: undefined });
  }
});

test("a link that the release wrote still opens", () => {
  holds(sudoku.decode(SUDOKU_LINK), { ...PLAYED, play: { seconds: 754 } });
});

const MIXED = [`=Monday ${PUZZLE}`, PUZZLE.slice(1), TYPO, TWOFOLD].join("\n");
const INVALID = { status: "invalid", line: 2, code: "invalid-puzzle" };
const VERDICTS = [
  { status: "unique", solution: SOLUTION },
  INVALID,
  { status: "none", solution: undefined },
  { status: "multiple" },
];

function assertLists(results, expected) {
  assert.equal(results.length, 4);
  holds([...results], expected);
  // It iterates more than once.
  holds(Array.from(results), expected);
  holds([results.at(0), results.at(-1), results.at(4)], [expected[0], expected[3], undefined]);
  isText(results.at(1).message);
  assert.ok(sudoku.solutions(TWOFOLD).includes(results.at(3).solution));
}

test("solveAll keeps a bad line in its place", () => {
  for (const input of [MIXED, Buffer.from(MIXED)]) assertLists(sudoku.solveAll(input), VERDICTS);
});

test("a collection comes from a string, bytes or a Blob", async () => {
  const puzzles = [{ clues: PUZZLE, name: "=Monday" }, {}, { clues: TYPO }, { clues: TWOFOLD }];
  const items = VERDICTS.map((verdict, at) => ({ ...verdict, ...puzzles[at], line: at + 1 }));
  for (const input of [MIXED, new TextEncoder().encode(MIXED), new Blob([MIXED])]) {
    const collection = await sudoku.solveCollection(input, { rate: undefined });
    assertLists(collection, items);
    holds(collection.counts, { unique: 1, multiple: 1, none: 1, invalid: 1 });
    assert.equal(collection.at(0).rating, undefined);
  }
  const [item] = await sudoku.solveCollection(sudoku.format(PLAYED, "sdk"));
  holds(item, PLAYED);
});

test("a collection is rated on request, and writes CSV", async () => {
  const collection = await sudoku.solveCollection(MIXED, { rate: true });
  holds(collection.at(0), { rating: 1.2, lowerBound: false });
  holds(collection.at(3), { rating: undefined });
  const lines = [...collection.csv()].join("").split("\r\n");
  const fields = lines.map((line) => line.replaceAll('"', "").split(",").slice(0, 7));
  assert.equal(fields[0].join(), "line,name,puzzle,status,solution,rating,message");
  assert.deepEqual(fields[1], ["1", "'=Monday", PUZZLE, "unique", SOLUTION, "1.2", ""]);
  assert.deepEqual(fields[2].slice(0, 6), ["2", "", "", "invalid", "", ""]);
  isText(fields[2][6]);
  assert.deepEqual(fields[3], ["3", "", TYPO, "none", "", "", ""]);
  assert.deepEqual(fields[4].slice(0, 4), ["4", "", TWOFOLD, "multiple"]);
  assert.deepEqual(lines.slice(5), [""]);
});

// Each part can be styled from outside, and each custom property reaches what is drawn.

import { expect, testOn } from "./board.js";
import {
  CLASH,
  changed,
  EMPTY,
  marksOf,
  OPEN,
  PUZZLE,
  SOLUTION,
  TWOFOLD,
  words,
} from "./samples.js";

let rules = 0;

/** A host's `::part()` rule reaches a visible element of each name. */
const parts = (list) => ({
  async call(board) {
    const names = words(list);
    for (const name of names) {
      const part = board.part(name).filter({ visible: true }).first();
      // Each rule has a value of its own, as an element may be several parts.
      const mark = `${++rules}px`;
      await board.page.evaluate((rule) => {
        document.head.appendChild(document.createElement("style")).textContent = rule;
      }, `${board.kind}-board::part(${name}) { scroll-margin-top: ${mark} }`);
      await expect(part, name).toHaveCSS("scroll-margin-top", mark);
    }
  },
});

/** Exactly these cells are each part. */
const cells = (expected) => ({
  async call(board) {
    await parts(Object.keys(expected).join(" ")).call(board);
    for (const [name, indices] of Object.entries(expected)) {
      await expect.poll(() => board.cellsWith(name), name).toEqual(indices);
    }
  },
});

const counted = (name, count) => ({ call: (board) => expect(board.part(name)).toHaveCount(count) });
const where = (grid, wanted) => [...grid].flatMap((cell, at) => (wanted.test(cell) ? at : []));
const PEERS_OF_FIRST = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 18, 19, 20, 27, 36, 45, 54, 63, 72];
const TROUBLE = [
  {
    inPage() {
      for (const kind of ["sudoku", "queens"]) localStorage[`ninequeens:${kind}-board:a`] = "{";
    },
    open: { theme: "plaid", "storage-key": "a" },
  },
  parts("alert notice"),
];

testOn("sudoku", "every part", [
  { open: { puzzle: PUZZLE } },
  parts("frame grid caption pad digit toolbar verdict status button primary"),
  cells({ cell: where(PUZZLE, /./), clue: where(PUZZLE, /\d/), empty: where(PUZZLE, /\./) }),
  { press: "[solve]" },
  cells({ answer: where(PUZZLE, /\./) }),
  { choose: [], ...parts("menu") },
  { pick: "[walkthrough]", ...parts("panel steps") },
  { set: { puzzle: changed(SOLUTION, { 2: "." }) } },
  { press: ["[hint]", "[hintTechnique]", "[hintStep]"], ...parts("area key") },
  cells({ target: [2] }),
  { set: { puzzle: PUZZLE }, choose: "[watch]", ...cells({ current: [2] }) },
  { press: Array(5).fill("[stepForward]"), ...cells({ stuck: [8] }) },
  { set: { puzzle: CLASH }, ...cells({ clash: [0, 2], suspect: [2] }) },
  { set: { puzzle: TWOFOLD }, ...cells({ open: OPEN }) },
  { game: { clues: PUZZLE, entries: changed(EMPTY, { 2: 1 }), marks: marksOf({ 3: [2] }) } },
  { click: 0, ...cells({ selected: [0], peer: PEERS_OF_FIRST, twin: [14, 71] }) },
  { press: "[check]", ...cells({ entry: [2], marks: [3], wrong: [2] }) },
  ...TROUBLE,
]);

testOn("queens", "every part", [
  { open: {} },
  parts("frame board square dark-squares queen verdict status hint button primary slider field"),
  counted("square", 64),
  counted("queen", 8),
  { call: (board) => board.cell(12).hover() },
  parts("attacks rays"),
  { press: "[heat]", ...parts("heat") },
  { press: "[browse]", ...parts("panel gallery thumbnail") },
  { choose: [], ...parts("menu") },
  { pick: "[watch]", press: "[stepForward]", ...parts("trial") },
  { open: { pinned: "0,0 2,2 7,1", blocked: "1,4" } },
  parts("pinned conflict conflicts attacked blocked"),
  counted("pinned", 3),
  counted("conflict", 2),
  { open: { n: 40 }, ...parts("board") },
  ...TROUBLE,
  { stall: true, open: { n: 20 }, press: "[count]", ...parts("progress") },
]);

const SHARED_COLOURS = words("accent on-accent text muted surface shade line danger");
const COLOURS = {
  sudoku: SHARED_COLOURS,
  queens: [...SHARED_COLOURS, ...words("light-square dark-square queen")],
};
/** States that between them draw in every colour. */
const STATES = {
  sudoku: [{ puzzle: CLASH }],
  queens: [{ blocked: "1,1" }, { pinned: "0,0 1,1" }],
};

/** Runs in the page: every value with which something visible in the board is painted. */
function paints(elements) {
  const sides = ["top", "left"].map((side) => `border-${side}-color`);
  const names = ["color", "background-color", "background-image", "box-shadow", "fill", "stroke"];
  const styles = elements.flatMap((element) =>
    [null, "::before", "::after"].map((pseudo) => getComputedStyle(element, pseudo)),
  );
  const values = styles.flatMap((style) =>
    [...names, ...sides].map((n) => style.getPropertyValue(n)),
  );
  return [...new Set(values)].join(" ");
}

for (const kind of ["sudoku", "queens"]) {
  testOn(kind, "every custom property", async (board) => {
    const colours = COLOURS[kind].map((name, at) => [name, `rgb(${at + 1}, 77, 99)`]);
    const declarations = colours.map(([name, colour]) => `--nq-${name}: ${colour};`).join("");
    const others = "--nq-font: Georgia, serif; --nq-radius: 3px; --nq-board-size: 300px;";
    // Set above the board, as they are inherited.
    await board.page.addStyleTag({ content: `main { ${declarations} ${others} }` });
    for (const theme of ["light", "dark"]) {
      let painted = "";
      for (const attributes of STATES[kind]) {
        await board.open({ ...attributes, theme });
        await expect(board.part("primary").first()).toBeVisible();
        await expect(board.part("status")).toContainText(/\[(repair|layoutOf|pinsAttack) /);
        painted += await board.element.locator("*").evaluateAll(paints);
      }
      expect(colours.filter(([, colour]) => !painted.includes(colour))).toEqual([]);
    }
    await expect(board.part("status")).toHaveCSS("font-family", "Georgia, serif");
    await expect(board.part("primary").first()).toHaveCSS("border-top-left-radius", "3px");

    const width = async () =>
      (await board.part(kind === "sudoku" ? "grid" : "board").boundingBox()).width;
    await board.open();
    expect(await width()).toBeCloseTo(300, -1);
    await board.page.addStyleTag({ content: "main { --nq-board-size: initial }" });
    expect(await width()).toBeCloseTo(560, -1);
  });

  testOn(kind, "theme, which by default follows the host's text", async (board) => {
    const hasLightText = (element) => getComputedStyle(element).color.match(/[\d.]+/g)[1] > 128;
    await board.open();
    for (const [theme, host, light] of [
      ["dark", "black", true],
      ["light", "white", false],
      ["auto", "white", true],
      [null, "black", false],
      [null, "white", true],
    ]) {
      await board.attributes({ theme, style: `color: ${host}` });
      await expect.poll(() => board.part("frame").evaluate(hasLightText)).toBe(light);
    }
  });
}

// The boards' attributes, properties, methods, events and keys.

import { expect, test, testOn } from "./board.js";
import {
  changed,
  EMPTY,
  LEVELS,
  marksOf,
  PUZZLE,
  QUEENS_LINK,
  SOLUTION,
  SUDOKU_LINK,
  TYPO,
} from "./samples.js";

const FIRST = [0, 4, 7, 5, 2, 6, 1, 3];
const SECOND = [0, 5, 7, 2, 6, 3, 1, 4];

/** Listens above the board, since its events bubble. */
const listen = () => {
  globalThis.heard = [];
  for (const type of ["change", "solved", "statechange"]) {
    document.addEventListener(type, (event) => {
      const { value, solution } = event.detail ?? {};
      if (event instanceof CustomEvent) heard.push([type, value ?? solution ?? null]);
    });
  }
};

/** The events since the last look, in any order. */
const heard = (...expected) => ({
  async call({ page }) {
    const all = () => page.evaluate(() => [...heard].sort());
    await expect.poll(all, { intervals: [20] }).toEqual([...expected].sort());
    await page.evaluate("heard.length = 0");
  },
});
const forget = { inPage: "heard.length = 0" };
const STATE_CHANGE = ["statechange", null];
const invoke = (name) => ({ call: (board) => board.element.evaluate((b, n) => b[n](), name) });

/** What `state` holds. */
const stateHolds = (expected) => ({
  async call({ element, kind }) {
    const decode = (board, name) => ninequeens[name].decode(board.state);
    expect(await element.evaluate(decode, kind)).toMatchObject(expected);
  },
});

/** Setting this throws, and changes nothing. */
const refused = (properties, code) => ({
  async call(board) {
    const attempt = (element, each) => {
      const before = element.state;
      try {
        Object.assign(element, each);
      } catch (error) {
        return [error.code, element.state === before];
      }
    };
    expect(await board.element.evaluate(attempt, properties)).toEqual([code, true]);
  },
});

testOn("sudoku", "puzzle, value, state, undo and redo", [
  { open: {}, expect: { puzzle: "", value: EMPTY, mode: "solve" }, inPage: listen },
  { attributes: { puzzle: PUZZLE }, expect: { puzzle: PUZZLE, value: PUZZLE } },
  heard(["change", PUZZLE], STATE_CHANGE),
  { set: { value: TYPO.replace(/.{9}/g, "$&\n") }, expect: { value: TYPO } },
  heard(["change", TYPO], STATE_CHANGE),
  stateHolds({ clues: TYPO }),
  { ...invoke("undo"), expect: { value: PUZZLE } },
  { ...invoke("redo"), expect: { value: TYPO } },
  refused({ value: "hello" }, "no-puzzle"),
  refused({ state: "s1.cut" }, "bad-link"),
  { set: { state: SUDOKU_LINK } },
  { expect: { value: changed(PUZZLE, { 2: 4 }), mode: "play" }, caption: "Café ♛" },
  stateHolds({ clues: PUZZLE, marks: marksOf({ 3: [2, 6] }), name: "Café ♛" }),
  { set: { puzzle: SOLUTION }, expect: { value: SOLUTION } },
  { call: (board) => expect(board.element).toHaveAttribute("puzzle", SOLUTION) },
  { open: { puzzle: "hello" }, alert: "[badAttribute puzzle|*]" },
]);

testOn("sudoku", "the modes, and solved", [
  { open: { puzzle: PUZZLE }, inPage: listen, press: "[solve]" },
  heard(["solved", SOLUTION]),
  { expect: { value: PUZZLE }, set: { mode: "view" } },
  { call: (board) => expect(board.role("button")).toHaveCount(0) },
  { click: 2, keys: "4", expect: { mode: "view", value: PUZZLE } },
  { attributes: { mode: "play" }, click: 0, keys: "1", expect: { mode: "play", value: PUZZLE } },
  { set: { value: changed(SOLUTION, { 2: "." }) }, ...stateHolds({ clues: PUZZLE }) },
  { ...forget, click: 2, keys: "4" },
  heard(["change", SOLUTION], STATE_CHANGE, ["solved", SOLUTION]),
  { attributes: { mode: "edit" }, alert: "[badAttribute mode|*]" },
]);

testOn("sudoku", "play makes a puzzle of its level", async (board) => {
  for (const level of [null, ...LEVELS]) {
    await board.run({ open: { mode: "play", level }, status: "[cellsLeft #]" });
    const rate = ({ value }) => ninequeens.sudoku.rate(value).level;
    expect(await board.element.evaluate(rate)).toBe(level ?? "medium");
  }
  await board.run({ attributes: { level: "simple" }, alert: "[badAttribute level|*]" });
});

const grid = (digits) => ({ value: changed(EMPTY, digits) });

testOn("sudoku", "keys", [
  { open: {}, click: 0, keys: "1 2 ArrowDown 3 Home 4 End 5" },
  { expect: grid({ 0: 1, 1: 2, 11: 3, 9: 4, 17: 5 }) },
  { click: 10, keys: "ArrowUp ArrowLeft 0 . ArrowDown Space ArrowLeft Home Delete End Backspace" },
  { expect: grid({}), keys: "Control+z" },
  { expect: grid({ 17: 5 }), keys: "Control+y" },
  { expect: grid({}), game: { clues: PUZZLE } },
  { click: 2, keys: "Shift+Digit1 ArrowRight p 2 6" },
  stateHolds({ marks: marksOf({ 2: [1], 3: [2, 6] }) }),
  { game: { clues: PUZZLE }, keys: "h", button: "[hintTechnique]" },
  { keys: "h", status: "[hintTechniqueIs *|*]" },
  { keys: "Escape", status: "[cellsLeft 51]" },
]);

testOn("queens", "attributes describe one position", [
  { open: {}, expect: { n: 8, value: FIRST, layout: 1, pinned: [], blocked: [], mode: "explore" } },
  { attributes: { n: 6, layout: 3 }, expect: { n: 6, value: [3, 0, 4, 1, 5, 2], layout: 3 } },
  { open: { value: "2 0 3 1" }, expect: { n: 4, value: [2, 0, 3, 1], layout: 2 } },
  { open: { pinned: "0,0", blocked: "1,4 7,7" } },
  { expect: { value: SECOND, layout: 1, pinned: [[0, 0]] } },
  { call: async (board) => expect(`${await board.read("blocked")}`).toBe("1,4,7,7") },
  { open: { n: 3 }, status: "[none]", expect: { value: null, layout: null } },
  { open: { n: 40 }, status: "[someLayout 40]", expect: { n: 40, layout: null } },
  { open: { mode: "view" }, status: "[layoutOf 1|92]", expect: { mode: "view" } },
  { call: (board) => expect(board.role("button")).toHaveCount(0) },
  { set: { mode: "explore" }, button: "[next]" },
  ...["n", "layout", "value", "pinned", "blocked", "mode"].map((name) => ({
    open: { [name]: "x" },
    alert: `[badAttribute ${name}|*]`,
  })),
]);

testOn("queens", "properties, state, undo and redo", [
  { open: {}, status: "[layoutOf 1|92]", inPage: listen, press: "[next]" },
  heard(["change", SECOND], STATE_CHANGE),
  { ...invoke("undo"), expect: { value: FIRST, layout: 1 } },
  { ...invoke("redo"), expect: { value: SECOND, layout: 2 } },
  { ...forget, set: { pinned: [[0, 0]] }, expect: { value: SECOND } },
  heard(STATE_CHANGE),
  { set: { blocked: [[1, 5]] }, expect: { value: FIRST, pinned: [[0, 0]], blocked: [[1, 5]] } },
  stateHolds({ n: 8, layout: FIRST, pinned: [[0, 0]], blocked: [[1, 5]] }),
  { set: { n: 4 }, expect: { n: 4, value: [1, 3, 0, 2], pinned: [], blocked: [] } },
  { set: { layout: 2 }, expect: { value: [2, 0, 3, 1] } },
  { ...forget, set: { n: 3 } },
  heard(["change", null], STATE_CHANGE),
  { set: { value: SECOND }, expect: { n: 8, layout: 2 } },
  refused({ value: [0, 0] }, "invalid-argument"),
  refused({ state: "q1.cut" }, "bad-link"),
  { set: { state: QUEENS_LINK } },
  { expect: { value: FIRST, pinned: [[0, 0]], blocked: [[1, 2]] } },
]);

const zoomedOut = (isIt) => ({
  call: (board) => expect(board.role("button", "[zoomFit]")).toBeEnabled({ enabled: !isIt }),
});

testOn("queens", "keys", [
  { open: { n: 5 }, focus: 0, keys: "ArrowDown ArrowRight p ArrowUp b" },
  {
    expect: { pinned: [[1, 1]], blocked: [[0, 1]] },
    keys: "Delete ArrowDown Enter ArrowLeft Space",
  },
  { expect: { pinned: [[1, 0]], blocked: [] } },
  { open: { n: 40 }, status: "[someLayout 40]", focus: 0 },
  ...["+", "-", "+", "0"].map((key) => ({ keys: key, ...zoomedOut(key !== "+") })),
  { keys: Array(40).fill("PageUp").join(" "), gridcell: "[square 1|#], [queen]" },
  { keys: "PageDown", gridcell: "[square 2|#], [queen]" },
]);

for (const [kind, change, link, saved] of [
  ["sudoku", { value: PUZZLE }, SUDOKU_LINK, { value: changed(PUZZLE, { 2: 4 }) }],
  ["queens", { value: SECOND }, QUEENS_LINK, { value: FIRST, blocked: [[1, 2]] }],
]) {
  testOn(kind, "share-url, storage-key and toSVG", async (board) => {
    const { page, element } = board;
    const stored = () => page.evaluate(() => [{ ...localStorage }, { ...sessionStorage }]);
    await board.run({ open: { "share-url": "https://example.org/play?a=1" }, set: change });
    await board.run({ choose: "[copyLink]", status: "[copied]" });
    const state = await board.read("state");
    expect(await page.evaluate("copied")).toBe(`https://example.org/play?a=1#${state}`);
    expect(await stored()).toEqual([{}, {}]);

    const root = await element.evaluate((each) => {
      const { documentElement } = new DOMParser().parseFromString(each.toSVG(), "image/svg+xml");
      return (
        documentElement instanceof SVGSVGElement && !documentElement.querySelector("parsererror")
      );
    });
    expect(root).toBe(true);

    const kept = { "storage-key": "mine" };
    await board.run({ open: kept, set: change }, { open: kept, expect: change });
    for (const area of await stored())
      expect(area).toHaveProperty([`ninequeens:${kind}-board:mine`]);

    const released = [`ninequeens:${kind}-board:old`, `{"version":1,"boards":["${link}"]}`];
    await page.evaluate((pair) => localStorage.setItem(...pair), released);
    await board.run({ open: { "storage-key": "old" }, expect: saved });
  });
}

test("a Sudoku reads its own text, unless it has a puzzle", async ({ page, show }) => {
  const rows = PUZZLE.replace(/.{9}/g, "$&\n");
  await show(
    `<sudoku-board>${rows}</sudoku-board><sudoku-board puzzle="${TYPO}">${rows}</sudoku-board>`,
  );
  const values = page.locator("sudoku-board").evaluateAll((all) => all.map(({ value }) => value));
  expect(await values).toEqual([PUZZLE, TYPO]);
});

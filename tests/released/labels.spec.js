// What holds for the labels of both boards: the table, the shared keys, and how text is filled in.

import { expect, LABELS, marker, markersOf, pattern, test, testOn } from "./board.js";
import { changed, EMPTY, PUZZLE, SOLUTION, SUDOKU_LINK, TWOFOLD, TYPO } from "./samples.js";

const START = { sudoku: { puzzle: PUZZLE }, queens: { n: 8 } };
const ONE_STEP = { sudoku: { puzzle: changed(SOLUTION, { 2: "." }) }, queens: { n: 1 } };
const STATES = {
  sudoku: ["s1.jIAAAAAAAAAAAAAAJ3L2TA", SUDOKU_LINK],
  queens: ["q1.MS6FILaA3r2pVA", "q1.MIIggvx3lA"],
};

for (const kind of ["sudoku", "queens"]) {
  testOn(kind, "labels lists every key, and takes replacements", async (board) => {
    await board.open({ labels: null });
    const defaults = await board.read("labels");
    const faults = Object.entries(LABELS[kind]).filter(([key, names]) => {
      const text = defaults[key];
      return typeof text !== "string" || !text || names.some((name) => !text.includes(`{${name}}`));
    });
    expect(faults).toEqual([]);

    await board.run({ set: { labels: { more: "Mehr" } }, button: "Mehr" });
    expect(await board.read("labels")).toEqual({ ...defaults, more: "Mehr" });
    for (const labels of [{ noSuchLabel: "x", more: "x" }, { more: 1 }]) {
      await expect(board.set({ labels })).rejects.toThrow();
    }
    expect((await board.read("labels")).more).toBe("Mehr");
    await board.run({ set: { labels: { ...defaults, more: "Plus" } }, button: "Plus" });
    await board.run({ attributes: { labels: '{"more":"Más"}' }, button: "Más" });
    await board.attributes({ labels: null });
    expect(await board.read("labels")).toEqual(defaults);
    await board.run({ attributes: { labels: '{"noSuchLabel":"x"}' }, alert: "noSuchLabel" });
  });

  const saving = (key, text) => ({
    call: ({ page }) =>
      page.evaluate(
        (pair) => localStorage.setItem(...pair),
        [`ninequeens:${kind}-board:${key}`, text],
      ),
    open: { "storage-key": key },
  });
  const shelf = (boards) => JSON.stringify({ version: 1, boards });
  const refuseCopying = () => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("No"));
    document.execCommand = () => false;
  };
  const refuseStorage = () => {
    Storage.prototype.getItem = Storage.prototype.setItem = () => {
      throw new Error("No");
    };
  };

  testOn(kind, "labels of the shell, saving and the player", [
    { open: { theme: "plaid" }, alert: "[badAttribute theme|*]" },
    { open: { ...START[kind], "share-url": "/" }, inPage: refuseCopying },
    { choose: "[copyLink]", status: "[copyFailed]" },
    { choose: "[watch]", group: ["[watch]", "[pseudocode]"], slider: "[speed]" },
    { button: ["[restartSearch]", "[stepBack]", "[stepForward]", "[close]"] },
    { panel: ["[searchCounters 0|0]", "[stepsASecond #]"] },
    { press: ["[playSearch]", "[pauseSearch]"] },
    { ...saving("a", shelf(STATES[kind])), notice: "[keepOther]" },
    { button: ["[keepOpen]", "[keepDiscard]"] },
    { ...saving("b", shelf(["cut off"])), notice: "[keepUnreadableBoard]" },
    { ...saving("c", "{"), notice: "[keepUnreadableShelf]", button: "[keepDownload]" },
    { inPage: refuseStorage, open: { "storage-key": "d" }, notice: "[keepUnavailable]" },
    { stall: true, open: ONE_STEP[kind], choose: "[watch]" },
    { press: Array(kind === "queens" ? 2 : 1).fill("[stepForward]"), panel: "[measuring]" },
  ]);

  testOn(kind, "a host's text stays as it was written", async (board) => {
    const [key, name, value] =
      kind === "sudoku" ? ["cellsLeft", "count", 51] : ["layoutOf", "total", 92];
    await board.open(kind === "sudoku" ? { puzzle: PUZZLE, mode: "play" } : {});
    for (const text of [
      "L'{@}' d''un '{' l'autre",
      "A {nope} {constructor} {@} {0}",
      "B { {@} } {} {{@}} } {",
      "C { $x } {$@} { @ } {@, number} {@}",
      "D # {@} {@} $& $1 %s \\n \\{ <b>x</b> &amp;",
      "E {@}\nsecond line\n  .third = *[other]",
    ]) {
      await board.set({ labels: { [key]: text.replaceAll("@", name) } });
      const expected = text.replaceAll("{@}", value).replaceAll("@", name);
      const shown = () => board.part("status").textContent();
      await expect.poll(shown, { intervals: [20] }).toContain(expected);
    }
  });
}

test("sudoku: the label for loading", async ({ page, show }) => {
  await page.addInitScript(() => {
    WebAssembly.compile = WebAssembly.instantiate = () => new Promise(() => {});
  });
  // It would wait for the engine for ever.
  show(`<sudoku-board labels='{"loading":"[loading]"}'></sudoku-board>`).catch(() => {});
  await expect(page.locator("sudoku-board [part~=status]")).toContainText("[loading]");
});

const NEARLY = changed(SOLUTION, { 2: ".", 3: "." });
const game = (digits, then) => ({
  game: { clues: NEARLY, entries: changed(EMPTY, digits) },
  ...then,
});
const check = { press: "[check]" };
const speed = (key) => ({
  choose: "[watch]",
  call: (board) => board.role("slider", "[speed]").press(key),
});

/** Keys among which a value picks: the place, the placeholder of that value, and each key's state. */
const CHOICES = [
  [
    "sudoku",
    "caption",
    "count",
    {
      oneClue: [1, { set: { puzzle: changed(EMPTY, { 0: 1 }) } }],
      clueCount: [2, { set: { puzzle: changed(EMPTY, { 0: 1, 1: 2 }) } }],
    },
  ],
  [
    "sudoku",
    "status",
    "digit",
    {
      anEight: [8, { set: { puzzle: changed(PUZZLE, { 5: 1 }) } }],
      aDigit: [4, { set: { puzzle: TYPO } }],
    },
  ],
  [
    "sudoku",
    "status",
    "count",
    {
      fullButWrong: [0, game({ 2: 6, 3: 4 })],
      oneCellLeft: [1, game({ 2: 4 })],
      cellsLeft: [2, game({})],
    },
  ],
  [
    "sudoku",
    "status",
    "count",
    {
      settleOne: [1, { set: { puzzle: TWOFOLD } }],
      settle: ["#", { set: { puzzle: changed(EMPTY, { 0: 1 }) }, press: "[diagnose]" }],
    },
  ],
  [
    "sudoku",
    "status",
    "count",
    {
      oneMistake: [1, game({ 2: 6 }, check)],
      mistakes: [2, game({ 2: 6, 3: 4 }, check)],
    },
  ],
  ...["sudoku", "queens"].map((kind) => [
    kind,
    "panel",
    "steps",
    {
      oneStepASecond: [1, speed("Home")],
      stepsASecond: ["#", speed("End")],
    },
  ]),
];

for (const [kind, place, name, states] of CHOICES) {
  const group = Object.keys(states);
  const only = (...keys) => Object.fromEntries(keys.map((key) => [key, marker(key, [name])]));

  testOn(
    kind,
    `a value picks among ${group.join(", ")}, however few are replaced`,
    async (board) => {
      const text = board.part(place);
      for (const [key, [value, step]] of Object.entries(states)) {
        const expectMarker = () => expect(text).toContainText(pattern(`[${key} ${value}]`));
        await board.run({ open: { labels: { ...markersOf(kind), ...only(...group) } } }, step);
        await expectMarker();
        await board.set({ labels: {} });
        await expect(text).not.toContainText("[");
        const unreplaced = await text.textContent();
        for (const other of group.filter((each) => each !== key)) {
          await board.set({ labels: only(key) });
          await expectMarker();
          await board.set({ labels: only(other) });
          await expect(text).toHaveText(unreplaced);
        }
      }
    },
  );
}

const FRENCH = {
  cell: "la case {column} de la ligne {row}",
  row: "la ligne {number}",
  box: "le bloc {number}",
  aDigit: "un {digit}",
  clue: "indice {digit}",
  repair: "{cell} est {digit}.",
  applyRepair: "{digit} ici",
  duplicateInTwo: "{house} et {other} répètent {digit}.",
  moved: "Le {digit} de {cell} va dans {other}.",
  oneMistake: "{cell} est fausse.",
  check: "[check]",
};

testOn("sudoku", "a nested label takes a capital letter only where it opens a sentence", [
  { open: { labels: FRENCH, puzzle: changed(PUZZLE, { 2: 5 }) } },
  { status: ["La ligne 1 et le bloc 1 répètent 5.", "La case 3 de la ligne 1 est un 4."] },
  { button: "Un 4 ici", gridcell: "La case 2 de la ligne 1, indice 3" },
  { set: { puzzle: changed(PUZZLE, { 20: ".", 21: 8 }) } },
  { status: "Le 8 de la case 4 de la ligne 3 va dans la case 3 de la ligne 3." },
  { ...game({ 2: 6 }, check), status: "La case 3 de la ligne 1 est fausse." },
  // A replaced name inside a sentence that is not, and the other way round.
  { open: { labels: { cell: "é{row}/{column}" }, puzzle: TYPO }, status: /[éÉ]1\/3/ },
  { set: { labels: { repair: "<{cell}|{digit}>" } }, status: /<[^{|]*1[^{|]*3[^{|]*\|[^{]*4>/ },
]);

for (const [kind, key, attributes, lines] of [
  ["sudoku", "searchCode", { puzzle: PUZZLE }, [0, 4]],
  ["queens", "watchCode", { n: 4 }, [0, 6, 3, 4]],
]) {
  testOn(kind, `${key} is shown line by line`, async (board) => {
    const code = Array.from({ length: 8 }, (_, line) => `line ${line}`).join("\n");
    await board.open({ ...attributes, labels: { ...markersOf(kind), [key]: code } });
    await board.choose("[watch]");
    const current = board.role("group", "[pseudocode]").locator("[aria-current]");
    for (const line of lines) {
      await expect(current).toHaveText(`line ${line}`);
      await board.press("[stepForward]");
    }
  });
}

const inGerman = () => document.querySelector("main").setAttribute("lang", "de");
const intoShadow = () => {
  const board = document.querySelector("queens-board");
  const host = document.querySelector("main").appendChild(document.createElement("div"));
  host.attachShadow({ mode: "open" }).append(board);
};

testOn("queens", "numbers follow the nearest lang", [
  { open: { n: 12 }, status: "[layoutOf 1|14,200]" },
  { inPage: inGerman, open: { n: 12, lang: "fr" }, status: /\[layoutOf 1\|14\s200\]/ },
  { open: { n: 22 }, status: "[published 2.691.008.701.644]" },
  { inPage: intoShadow, set: { n: 12 }, status: "[layoutOf 1|14.200]" },
]);

testOn("sudoku", "numbers follow the nearest lang", [
  { inPage: inGerman, open: { puzzle: changed(EMPTY, { 0: 1 }) } },
  { press: "[diagnose]", status: "[manySolutions 1.000]" },
]);

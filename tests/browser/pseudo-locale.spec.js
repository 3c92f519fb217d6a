// Every word on a board comes from the catalogue, and a locale add-on can replace it.

import { expect, test } from "../support/browser.js";
import { explore } from "../support/explore.js";
import { PSEUDO_LANGUAGE, pseudoLocaleScript } from "../support/pseudo-locale.js";
import { CHAINED, changed, PUZZLE, SOLUTION } from "../support/sudoku-board.js";

const SHORT = PUZZLE.slice(1);

/** A complaint about an attribute names it, and the values that it takes, as a host writes them. */
const NAMES_IN_MARKUP = /\b(puzzle|mode|labels|layout|value|pinned|n|solve|play|view|search)\b/g;

const BOARDS = {
  "sudoku-board": {
    starts: [
      { attributes: { puzzle: CHAINED, "share-url": "/", "storage-key": "damaged" } },
      { attributes: { puzzle: changed(PUZZLE, { 0: 9 }) } },
      { attributes: { puzzle: changed(PUZZLE, { 0: 8 }) } },
      { attributes: { puzzle: SOLUTION.replace(/[12]/g, ".") } },
      { attributes: { puzzle: PUZZLE, mode: "play", "storage-key": "game" } },
      { attributes: { puzzle: SHORT, mode: "?", labels: "[]" } },
      { paste: SHORT },
      { paste: "s1.AAAAAAAA" },
      { paste: [SHORT, PUZZLE, SHORT, PUZZLE].join("\n") },
      {},
    ],
    expected: [
      /^Look at box \d/,
      /^Hidden single\. .* must be \d/,
      /^Hardest step: \w/,
      /^No solution\. Row 1/,
      /^\d+ solutions, which differ/,
      /attribute is wrong\. Line 1: the puzzle has 80 cells/,
      /^Line 1: the puzzle has 80 cells, not 81\. The board is as it was/,
      /^Line 1: the puzzle has 80 cells, not 81\.$/,
      /^This link was cut off/,
      /^What was saved here can't be read/,
      /^Placements/,
      /^They are only in this browser/,
    ],
  },
  "queens-board": {
    starts: [
      { attributes: { n: 6, "share-url": "/", "storage-key": "six" } },
      { attributes: { n: 8, pinned: "0,0 1,1", blocked: "4,4" } },
      { attributes: { n: 3 } },
      { attributes: { n: 24 } },
      { attributes: { n: 2000 } },
      { attributes: { n: 0, pinned: "9,9", value: "1 1", layout: 99 } },
    ],
    expected: [
      /^Layout 1 of 4$/,
      /attack each other\.$/,
      /^Published total/,
      /^Zoom in$/,
      /square \[9, 9\] is off the board/,
      /There is no layout 99/,
      /^Taken in falling/,
      /in \d of 4 layouts/,
      /^They are only in this browser/,
    ],
  },
};

for (const [tag, { starts, expected }] of Object.entries(BOARDS)) {
  test(`<${tag}> says nothing that the catalogue doesn't`, async ({ page, show }) => {
    test.slow();
    // This add-on comes before the script, and those below after it.
    await page.addInitScript(await pseudoLocaleScript());
    await show("");
    await page.evaluate((language) => {
      document.documentElement.lang = language;
      localStorage.setItem("ninequeens:sudoku-board:damaged", "?");
    }, PSEUDO_LANGUAGE);
    const words = await page.evaluate(explore, { tag, starts });

    const inEnglish = (text) => text.normalize("NFKC");
    const isAboutMarkup = (text) => inEnglish(text).includes("attribute is wrong");
    const plain = words.map((text) =>
      isAboutMarkup(text) ? text.replace(NAMES_IN_MARKUP, "") : text,
    );
    expect(plain.filter((text) => /[a-z]/i.test(text))).toEqual([]);
    const heard = words.map(inEnglish);
    expect(expected.filter((pattern) => !heard.some((text) => pattern.test(text)))).toEqual([]);
  });
}

test("a locale that comes late rewords the boards that are in its language", async ({
  page,
  show,
}) => {
  await show(`<sudoku-board lang="ru-KZ" puzzle="${PUZZLE}" labels='{ "hint": "Tip" }'></sudoku-board>
    <sudoku-board puzzle="${PUZZLE}"></sudoku-board>`);
  const [translated, english] = await page.locator("sudoku-board").all();
  await expect(translated.getByRole("status")).toHaveText("Exactly one solution.");
  const spoil = (text) =>
    text.replace("sudoku-solve =", "sudoku-unknown =").replace("sudoku-clear =", "$& { $typo }");
  await page.addScriptTag({ content: await pseudoLocaleScript(spoil) });

  await expect(translated.getByRole("status")).toHaveText(
    "Ｅｘａｃｔｌｙ ｏｎｅ ｓｏｌｕｔｉｏｎ.",
  );
  await expect(translated.getByRole("gridcell").first()).toHaveAccessibleName(/^Ｒｏｗ 1/);
  // A missing or mistaken message stays English, and the host's labels still win.
  await expect(translated.getByRole("button", { name: "Clear", exact: true })).toBeVisible();
  await expect(translated.getByRole("button", { name: "Solve", exact: true })).toBeVisible();
  await expect(translated.getByRole("button", { name: "Tip" })).toBeVisible();
  await expect(english.getByRole("status")).toHaveText("Exactly one solution.");
});

test("a translation chooses a plural by the length of a list", async ({ page, show }) => {
  const pointing =
    "...97532.75..2196.2..64.517....57.9.6..2.4.75.75.962..3175.9..254.7...399.84..75.";
  // Russian has a form for two to four, which English lacks.
  const clause = `step-cannot-be = { $cells } { $cells-count ->
    [few] are a few
   *[other] are not a few
  }`;
  const edit = (text) => text.replace(/^step-cannot-be .*/m, clause);
  await page.addInitScript(await pseudoLocaleScript(edit));
  await show(`<sudoku-board lang="ru" puzzle="${pointing}"></sudoku-board>`);
  for (const name of ["Ｈｉｎｔ", "Ｗｈｉｃｈ ｔｅｃｈｎｉｑｕｅ?", "Ｓｈｏｗ ｍｅ"]) {
    await page.getByRole("button", { name }).click();
  }
  await expect(page.getByRole("status")).toContainText("ｒ6ｃ9 ａｒｅ ａ ｆｅｗ");
});

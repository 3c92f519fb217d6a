// The Embed view, tested by pasting what it gives into a blank page.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { choose, copySnippet, downloadFrom, preview } from "../support/embed.js";
import { PUZZLE } from "../support/host.js";
import {
  expect,
  expectValue,
  queensOf,
  read,
  ready,
  sudokuOf,
  test,
  typeInto,
} from "../support/site.js";

test.use({ serviceWorkers: "block", permissions: ["clipboard-read", "clipboard-write"] });

test("the snippet and the downloaded script make a working page", async ({ page, host, visit }) => {
  await visit("#embed");
  await page.getByLabel("Puzzle", { exact: true }).fill(PUZZLE.replace(/.{9}/g, "$&\n"));
  await choose(page, "Dark");
  await page.locator("summary").click();
  await page.getByRole("checkbox", { name: "More menu", exact: true }).uncheck();
  await expectValue(sudokuOf(preview(page)), PUZZLE);

  const script = await downloadFrom(page.getByRole("link", { name: "Download the script" }));
  await script.saveAs(join(host.folder, "blank", script.suggestedFilename()));
  host.write("blank/page.html", await copySnippet(page));
  await page.goto(`${host.fileUrl}blank/page.html`);
  await ready(page);
  await typeInto(sudokuOf(page), "4", 2);
  await expectValue(sudokuOf(page), `534${PUZZLE.slice(3)}`);
  await expect(sudokuOf(page)).toHaveAttribute("mode", "play");
  await expect(page.getByRole("grid")).toHaveCSS("color-scheme", "dark");
  await expect(page.getByRole("button", { name: "More" })).toBeHidden();
});

test("it starts from the visitor's queens position", async ({ page, host, visit }) => {
  await visit();
  const position = {
    n: 6,
    layout: [3, 0, 4, 1, 5, 2],
    pinned: [[1, 0]],
    blocked: [
      [0, 0],
      [5, 5],
    ],
  };
  await visit(
    await page.evaluate((position) => `#${ninequeens.queens.encode(position)}`, position),
  );
  await page.getByRole("link", { name: "Embed" }).click();
  await choose(page, "This site");
  await page.goto(host.write("blank/page.html", await copySnippet(page)));
  await expectValue(queensOf(page), position.layout);
  expect(await read(queensOf(page), "pinned")).toEqual(position.pinned);
  expect(await read(queensOf(page), "blocked")).toEqual(position.blocked);
});

test("the iframe's page takes only attributes that describe a board", async ({ page, origin }) => {
  await page.goto(`${origin}dist/embed.html#board=queens&n=5&storage-key=site&onclick=x`);
  await expectValue(queensOf(page), [0, 2, 4, 1, 3]);
  expect(await queensOf(page).evaluate((board) => board.getAttributeNames())).toEqual(["n"]);
});

test("either board is saved as a plain SVG", async ({ page, visit }) => {
  await visit("#embed");
  for (const board of ["Sudoku", "Queens"]) {
    await choose(page, board);
    const picture = await downloadFrom(page.getByRole("button", { name: "save the board as SVG" }));
    expect(picture.suggestedFilename()).toBe(`${board.toLowerCase()}-board.svg`);
    const text = readFileSync(await picture.path(), "utf8");
    expect(text).not.toMatch(/<script|<style/);
    const width = await page.evaluate(async (text) => {
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
      await image.decode();
      return image.naturalWidth;
    }, text);
    expect(width).toBeGreaterThan(0);
  }
});

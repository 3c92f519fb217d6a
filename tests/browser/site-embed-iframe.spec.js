// The Embed view's iframe: its preview, its height, and its colours on any host.

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import {
  choose,
  copyButton,
  copySnippet,
  downloadFrom,
  fieldOf,
  preview,
  snippetOf,
} from "../support/embed.js";
import { htmlPage, UPLOADED } from "../support/host.js";
import { expect, expectValue, queensOf, test } from "../support/site.js";

test.use({ serviceWorkers: "block", permissions: ["clipboard-read", "clipboard-write"] });

for (const [where, folder] of Object.entries({
  "a sub-path": (host) => host.site,
  "a file": (host) => host.fileUrl + UPLOADED,
})) {
  test(`from ${where}, the preview is the iframe, and is saved as it stands`, async ({
    page,
    host,
  }) => {
    await page.goto(`${folder(host)}index.html#embed`);
    await choose(page, "Queens");
    await choose(page, "An iframe");
    const frame = preview(page).locator("iframe");
    await expect(copyButton(page)).toBeEnabled();
    await expect(snippetOf(page)).toHaveText(await frame.evaluate(({ outerHTML }) => outerHTML));

    const board = queensOf(frame.contentFrame());
    await board.getByRole("button", { name: /^Next/ }).click();
    await expectValue(board, [0, 5, 7, 2, 6, 3, 1, 4]);
    const picture = await downloadFrom(page.getByRole("button", { name: "save the board as SVG" }));
    expect(readFileSync(await picture.path(), "utf8")).toBe(await board.evaluate((b) => b.toSVG()));
  });
}

test("axe finds nothing with an iframe on show, nor with a field at fault", async ({
  page,
  visit,
}) => {
  const violations = async () =>
    (await new AxeBuilder({ page }).setLegacyMode().analyze()).violations;
  await visit("#embed");
  await choose(page, "An iframe");
  await expect(preview(page).frameLocator("iframe").getByRole("grid")).toBeVisible();
  expect(await violations()).toEqual([]);
  await fieldOf(page, "Puzzle").fill("123");
  expect(await violations()).toEqual([]);
});

test("an iframe whose page does not load is not offered", async ({ page, visit }) => {
  await page.route("**/embed.html", (route) => route.fulfill({ status: 404, body: "Not found" }));
  await visit("#embed");
  await choose(page, "An iframe");
  await expect(page.locator("#embed-advice")).toContainText("did not load");
  await expect(copyButton(page)).toBeDisabled();
  await expect(snippetOf(page)).toBeEmpty();
});

for (const [choices, puzzle] of [
  [["Sudoku"]],
  [["Sudoku"], ""],
  [["Solve", "Dark"]],
  [["View"]],
  [["Queens"]],
  [["Queens", "View", "Light"]],
]) {
  const name = `${choices.join(", ")}${puzzle === "" ? ", with no puzzle" : ""}`;
  test(`the iframe fits its board, though made in a small window: ${name}`, async ({
    page,
    host,
    visit,
  }) => {
    await page.setViewportSize({ width: 320, height: 480 });
    await visit("#embed");
    if (puzzle !== undefined) await fieldOf(page, "Puzzle").fill(puzzle);
    for (const choice of [...choices, "An iframe"]) await choose(page, choice);
    const policy = `<meta http-equiv="Content-Security-Policy" content="script-src 'none'">`;
    const snippet = await copySnippet(page);
    const height = Number(snippet.match(/height="(\d+)"/)[1]);

    await page.setViewportSize({ width: 800, height: 900 });
    const tall = snippet.replace(/height="\d+"/, 'height="1500"');
    await page.goto(host.write("blank/page.html", policy + tall));
    const framed = page.frameLocator("iframe");
    await expect(framed.locator("[part~=clue], [part~=queen]").first()).toBeVisible();
    const spare = () =>
      framed.locator("html").evaluate((root, all) => all - root.offsetHeight, height);
    await expect.poll(spare).toBe(32);
  });
}

/** The WCAG contrast between the darkest and the lightest pixel of a screenshot. */
function contrastIn(page, png) {
  return page.evaluate(async (base64) => {
    const image = new Image();
    image.src = `data:image/png;base64,${base64}`;
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const linear = (at) => ((data[at] / 255 + 0.055) / 1.055) ** 2.4;
    let [darkest, lightest] = [1, 0];
    for (let at = 0; at < data.length; at += 4) {
      const luminance = 0.2126 * linear(at) + 0.7152 * linear(at + 1) + 0.0722 * linear(at + 2);
      [darkest, lightest] = [Math.min(darkest, luminance), Math.max(lightest, luminance)];
    }
    return (lightest + 0.05) / (darkest + 0.05);
  }, png.toString("base64"));
}

const HOST_STYLES = ["normal", "light", "dark", "light dark"].flatMap((scheme) =>
  ["#fff", "#111"].map((paper) => `color-scheme: ${scheme}; background: ${paper}`),
);

for (const theme of ["Automatic", "Light", "Dark"]) {
  test(`the iframe is readable on any host and any system: ${theme}`, async ({
    page,
    host,
    visit,
  }) => {
    await visit("#embed");
    for (const choice of ["Queens", theme, "An iframe"]) await choose(page, choice);
    await page.goto(host.write("blank/page.html", htmlPage(await copySnippet(page))));
    const headline = page.frameLocator("iframe").getByText("1 of 92");
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      for (const style of HOST_STYLES) {
        await page.locator("html").evaluate((root, css) => root.setAttribute("style", css), style);
        const contrast = async () => contrastIn(page, await headline.screenshot());
        await expect.poll(contrast, `${colorScheme} system, ${style}`).toBeGreaterThan(7);
      }
    }
  });
}

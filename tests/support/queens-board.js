// A `<queens-board>` on a bare page, worked as a visitor would.

import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, press } from "./browser.js";

export { expect };

/** Every layout of `n` queens in order, by a search that shares nothing with the engine. */
export function allLayouts(n, above = []) {
  if (above.length === n) return [above];
  const isSafe = (column) =>
    above.every((other, row) => ![0, above.length - row].includes(Math.abs(other - column)));
  return [...Array(n).keys()].filter(isSafe).flatMap((column) => allLayouts(n, [...above, column]));
}

export function isPeaceful(layout) {
  const n = layout.length;
  const differ = (slope) => new Set(layout.map((column, row) => column + slope * row)).size === n;
  return layout.every((column) => column >= 0 && column < n) && [-1, 0, 1].every(differ);
}

export const test = base.extend({
  /** Shows a board with these attributes, and gives the ways to work it. */
  open: async ({ page, show }, use) => {
    await use(async (attributes = {}) => {
      const markup = Object.entries(attributes).map(([name, value]) => `${name}='${value}'`);
      await show(`<queens-board ${markup.join(" ")}></queens-board>`);
      const element = page.locator("queens-board");
      await expect(element.getByRole("grid")).toBeVisible();
      return controlsOf(page, element);
    });
  },
});

function controlsOf(page, element) {
  const button = (name) => element.getByRole("button", { name, exact: true });
  const read = (name) => element.evaluate((board, property) => board[property], name);
  /** Follows a path through the More menu. */
  const choose = async (...names) => {
    await press(element, "More");
    for (const name of names) {
      await element.getByRole("menu").getByText(name, { exact: true }).click();
    }
  };
  return {
    element,
    button,
    read,
    choose,
    status: element.getByRole("status"),
    slider: element.getByRole("slider", { name: "Number of queens" }),
    press: (name) => press(element, name),
    part: (name) => element.locator(`[part~=${name}]`),
    square: (row, column) => element.getByRole("row").nth(row).getByRole("gridcell").nth(column),
    expectValue: (layout) => expect.poll(() => read("value")).toEqual(layout),
    /** Types into a number field, and presses Enter. */
    async enter(name, number) {
      const field = element.getByRole("spinbutton", { name });
      await field.fill(`${number}`);
      await field.press("Enter");
    },
    /** The bytes that "Download as" gives in this format. */
    async download(format) {
      const [file] = await Promise.all([
        page.waitForEvent("download"),
        choose("Download as", format),
      ]);
      return readFile(await file.path());
    },
    /** Checks the page, or only what a selector finds in the board. */
    async expectAccessible(selector) {
      // Legacy mode differs only for frames, and saves opening a second page.
      const axe = new AxeBuilder({ page }).setLegacyMode();
      if (selector) axe.include({ fromShadowDom: ["queens-board", selector] });
      const { violations } = await axe.analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    },
  };
}

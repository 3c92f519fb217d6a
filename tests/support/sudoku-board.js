// A `<sudoku-board>` on a bare page, worked as a visitor would.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, press } from "./browser.js";

export { expect };

export const EMPTY = ".".repeat(81);
export const PUZZLE =
  "...8.16.....6...81....5.3.....5.2.1........4878.4.65...7...8......7...633.....2.5";
export const SOLUTION =
  "234871659957623481816954327493582716562317948781496532675238194129745863348169275";
/** It needs an XY-chain. */
export const CHAINED =
  ".....53..75...1.6.2..6...17....5..9.6..2.4..5.7..9....31...9..2.4.7...39..84.....";

/**
 * `grid`, with other characters in some cells.
 * @param {string} grid
 * @param {Record<number, string>} changes
 */
export function changed(grid, changes) {
  return [...grid].map((character, cell) => changes[cell] ?? character).join("");
}

export const test = base.extend({
  /** Shows a board with these attributes, and gives the ways to work it. */
  open: async ({ page, show }, use) => {
    await use(async (attributes = {}) => {
      const markup = Object.entries(attributes).map(([name, value]) => `${name}='${value}'`);
      await show(`<sudoku-board ${markup.join(" ")}></sudoku-board>`);
      const element = page.locator("sudoku-board");
      const cells = element.getByRole("gridcell");
      await expect(cells.first()).toHaveAccessibleName(/^Row 1/);
      await element.evaluate((board) => {
        globalThis.heard = [];
        for (const type of ["change", "solved", "statechange"]) {
          board.addEventListener(type, ({ detail }) => heard.push({ type, detail }));
        }
      });
      const button = (name) => element.getByRole("button", { name, exact: true });
      return {
        element,
        button,
        status: element.getByRole("status"),
        cell: (index) => cells.nth(index),
        press: (name) => press(element, name),
        value: () => element.evaluate((board) => board.value),
        load: (value) =>
          element.evaluate((board, text) => {
            board.value = text;
          }, value),
        /** The details of the events of one type, so far. */
        events: async (wanted) => {
          const all = await page.evaluate(() => heard);
          return all.filter(({ type }) => type === wanted).map(({ detail }) => detail);
        },
        /** Clicks a cell, and types. */
        async type(index, keys) {
          await cells.nth(index).click();
          await page.keyboard.type(keys);
        },
        /** Follows a path through the More menu. */
        async choose(...names) {
          await press(element, "More");
          for (const name of names) {
            await element.getByRole("menu").getByText(name, { exact: true }).click();
          }
        },
        /** The large digits on show. */
        shown: () =>
          cells.evaluateAll((all) =>
            all.map((cell) => (!cell.firstElementChild && cell.textContent) || ".").join(""),
          ),
        /** The cells that carry this part. */
        withPart: (name) =>
          cells.evaluateAll(
            (all, part) => all.flatMap((cell, index) => (cell.part.contains(part) ? index : [])),
            name,
          ),
        /** Runs these rules of axe, or all of them. */
        async expectAccessible(runOnly) {
          const options = { resultTypes: ["violations"], runOnly };
          const axe = new AxeBuilder({ page }).setLegacyMode().options(options);
          const { violations } = await axe.analyze();
          expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
        },
      };
    });
  },
});

// The steps that the Embed view's tests share.

import { expect, ready } from "./site.js";

export const choose = (page, name) => page.getByRole("radio", { name }).check();
export const preview = (page) => page.getByRole("region", { name: "Preview" });
export const snippetOf = (page) => page.locator("#embed-snippet");
export const copyButton = (page) => page.getByRole("button", { name: "Copy the snippet" });
export const fieldOf = (page, name) =>
  page.locator("#embed-form").getByRole(name === "Size" ? "spinbutton" : "textbox", { name });

export async function copySnippet(page) {
  await copyButton(page).click();
  await expect(page.getByText("Copied.")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function downloadFrom(control) {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return download;
}

/** Copies the snippet into a blank page beside the script, and opens that. */
export async function paste(page, host) {
  await page.goto(host.write("page.html", await copySnippet(page)));
  await ready(page);
  await expect(page.getByRole("grid")).toBeVisible();
}

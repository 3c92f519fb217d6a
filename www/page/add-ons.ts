// The site offers its add-ons at once, and fetches each when it is first used.

import { html } from "../element/dom.js";
import { scanner } from "../sudoku/scan/scanner.js";
import { isOutdated, keepOffline } from "./offline/register.js";

export function offerAddOns(assets: URL): void {
  scanner.offer(() => loadScript(new URL("ninequeens-photo.js", assets).href));
}

async function loadScript(src: string): Promise<void> {
  if (isOutdated()) throw new Error("The add-on would be of a later version than this page.");
  const script = html("script", { src });
  await new Promise((resolve, reject) => {
    script.addEventListener("load", resolve);
    script.addEventListener("error", reject);
    document.head.append(script);
  }).finally(() => script.remove());
  keepOffline(src);
}

// The site offers its add-ons at once, and fetches each when it is first used.

import { html } from "../element/dom.js";
import type * as addOn from "../entries/variants.js";
import { scanner } from "../sudoku/scan/scanner.js";
import { loadKit, readyKit, VARIANTS_SCRIPT, variantKit } from "../sudoku/variants/kit.js";
import { isOutdated, keepOffline } from "./offline/register.js";

export type Variants = typeof addOn.variants;

export function offerScanner(assets: URL): void {
  scanner.offer(() => loadScript(new URL("ninequeens-photo.js", assets).href));
}

export function offerVariants(assets: URL): void {
  let loading: Promise<void> | undefined;
  variantKit.offer(() => {
    // A board and the page may both ask at once.
    loading ??= loadScript(new URL(VARIANTS_SCRIPT, assets).href).finally(() => {
      loading = undefined;
    });
    return loading;
  });
}

/** `ninequeens.variants`, once it is ready. */
export function readyVariants(): Variants | undefined {
  return readyKit() && (ninequeens as unknown as typeof addOn).variants;
}

export async function loadVariants(): Promise<Variants> {
  await loadKit();
  return readyVariants() as Variants;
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

// npm run build [-- --quick]. Where npm runs it by itself, NINEQUEENS_QUICK asks for the same.

import { fileURLToPath } from "node:url";
import { setUp } from "./setup.js";
import { reportSizes } from "./size.js";
import { buildEngines } from "./wasm.js";

/** The entries whose engines the site has no use for. @type {import("./wasm.js").EngineName[]} */
const PARTS = ["sudoku", "queens", "solve"];

/** Sets up, and writes dist/. A quick build is larger, and a little slower to run. */
export async function build({ quick = false, siteOnly = false } = {}) {
  setUp();
  // This imports packages that set-up may only just have installed.
  const { bundleForPackage, bundleForSite, dist } = await import("./bundle.js");
  await buildEngines(["variants", "whole", "photo", ...(siteOnly ? [] : PARTS)], { quick });
  await bundleForSite();
  if (!siteOnly) await bundleForPackage(PARTS);
  reportSizes(dist);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await build({ quick: process.argv.includes("--quick") || "NINEQUEENS_QUICK" in process.env });
}

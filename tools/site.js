// Writes the site into dist/, beside the script that it loads.

import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as esbuild from "esbuild";
import { root } from "./shell.js";

const BUNDLED = [
  { in: "www/page/page.ts", out: "page" },
  { in: "www/page/page.css", out: "page" },
  { in: "www/page/embed/frame.ts", out: "embed" },
];

/** The site fetches these on first use. */
const ADD_ONS = ["ninequeens-photo.js", "ninequeens-variants.js"];

const COPIED = [
  "www/page/embed/embed.html",
  "www/page/offline/icon.png",
  "www/page/offline/icon.svg",
  "www/page/offline/site.webmanifest",
];

/**
 * @param {string} dist which already holds ninequeens.js and the add-ons
 * @param {esbuild.BuildOptions} options
 */
export async function bundleSite(dist, options) {
  const built = await esbuild.build({
    ...options,
    entryPoints: BUNDLED,
    outdir: dist,
    metafile: true,
  });
  for (const path of COPIED) copyFileSync(join(root, path), join(dist, basename(path)));
  const page = readFileSync(join(root, "index.html"), "utf8");
  writeFileSync(join(dist, "index.html"), page.replaceAll('="dist/', '="'));

  const paths = ["index.html", "ninequeens.js", ...Object.keys(built.metafile.outputs), ...COPIED];
  const files = paths.map((path) => basename(path)).sort();
  const hash = createHash("sha256");
  for (const file of [...files, ...ADD_ONS]) hash.update(readFileSync(join(dist, file)));
  await esbuild.build({
    ...options,
    entryPoints: ["www/page/offline/service-worker.ts"],
    define: {
      FILES: JSON.stringify(files),
      ADD_ONS: JSON.stringify(ADD_ONS),
      VERSION: JSON.stringify(hash.digest("hex").slice(0, 16)),
    },
    outdir: dist,
  });
}

// Somebody else's web site: a folder on a server of its own, with our dist/ uploaded into it.

import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { serve } from "../../tools/serve.js";
import { root } from "../../tools/shell.js";

/** LeetCode's example. */
export const PUZZLE =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

export const BOTH_BOARDS = `<sudoku-board puzzle="${PUZZLE}"></sudoku-board>
<queens-board n="8"></queens-board>`;

/** Where the host keeps our files. */
export const UPLOADED = "games/ninequeens/";

/** @param {string} body */
export function htmlPage(body, head = "") {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">${head}<body><main><h1>Host</h1>${body}</main>`;
}

export async function createHost() {
  const folder = mkdtempSync(join(tmpdir(), "ninequeens-"));
  cpSync(join(root, "dist"), join(folder, UPLOADED), { recursive: true });
  cpSync(join(root, "dist/ninequeens.js"), join(folder, "ninequeens.js"));
  const server = await serve(folder);
  return {
    folder,
    url: server.url,
    fileUrl: `${pathToFileURL(folder)}/`,
    /** The address of our own site, on its sub-path. */
    site: server.url + UPLOADED,
    /**
     * Writes a file, and gives its address.
     * @param {string} path
     * @param {string | Uint8Array} content
     */
    write(path, content) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
      return server.url + path;
    },
    goDown: server.close,
    close() {
      server.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

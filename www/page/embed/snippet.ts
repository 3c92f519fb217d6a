// The HTML that a host pastes.

import { VARIANTS_SCRIPT } from "../../sudoku/variants/kit.js";
import { isVariantLink } from "../board-puzzle.js";
import type { BoardName } from "../views.js";

/** `true` is an attribute with no value. */
type Attributes = Record<string, string | true>;

/** A board, and those of its attributes that differ from the defaults. */
export interface Embedding {
  board: BoardName;
  attributes: Attributes;
}

export const IFRAME_WIDTH = 400;

/** The scripts that a board needs. */
export function scriptsFor({ attributes }: Embedding): string[] {
  return ["ninequeens.js", ...(isVariantLink(attributes.puzzle) ? [VARIANTS_SCRIPT] : [])];
}

export function scriptSnippet(embedding: Embedding, folder: string): string {
  const scripts = scriptsFor(embedding).map(
    (name) => `<script src="${escaped(folder + name)}" defer></script>`,
  );
  return [...scripts, tag(`${embedding.board}-board`, embedding.attributes)].join("\n");
}

export function iframeAddress({ board, attributes }: Embedding, assets: URL): string {
  const fragment = new URLSearchParams({ board });
  for (const [name, value] of Object.entries(attributes)) {
    fragment.set(name, value === true ? "" : value);
  }
  return new URL(`embed.html#${fragment}`, assets).href;
}

export function iframeSnippet(board: BoardName, src: string, height: number): string {
  return tag("iframe", {
    src,
    title: board === "sudoku" ? "Sudoku" : "N-Queens",
    width: `${IFRAME_WIDTH}`,
    height: `${height}`,
    style: "max-width: 100%; border: 0; border-radius: 10px",
    allow: "clipboard-write",
    loading: "lazy",
  });
}

/** Each puzzle gets its own, or the work saved on one would open in place of the next. */
export function storageKey(board: BoardName, puzzle: Attributes): string {
  // FNV-1a.
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(JSON.stringify(puzzle))) {
    hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return `${board}-${(hash >>> 0).toString(36)}`;
}

function tag(name: string, attributes: Attributes): string {
  const list = Object.entries(attributes).map(([key, value]) =>
    value === true ? ` ${key}` : ` ${key}="${escaped(value)}"`,
  );
  return `<${name}${list.join("")}></${name}>`;
}

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");
}

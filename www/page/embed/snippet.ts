// The HTML that a host pastes.

import { ENGLISH } from "../../api/messages/wording.js";
import type { BoardName } from "../../element/board-name.js";
import { escapeXml } from "../../element/shapes.js";
import { roomStyle } from "../../markdown/reserve.js";
import { VARIANTS_SCRIPT } from "../../sudoku/variants/kit.js";
import { assets } from "../assets.js";
import { isVariantLink } from "../board-puzzle.js";
import { addOnOf } from "../language/languages.js";
import { say } from "../language/words.js";

/** The build fills it in with element/reserve.css, which keeps the host's page from jumping. */
declare const RESERVE_CSS: string;

/** `true` is an attribute with no value. */
type Attributes = Record<string, string | true>;

/** A board, and those of its attributes that differ from the defaults. */
export interface Embedding {
  board: BoardName;
  attributes: Attributes;
}

export const IFRAME_WIDTH = 400;

function languageOf({ attributes }: Embedding): string {
  return `${attributes.lang ?? ENGLISH}`;
}

/** The files that a board needs, by what they hold. The language is first, so that no English shows. */
export function scriptsFor(embedding: Embedding) {
  return {
    language: addOnOf(languageOf(embedding)),
    boards: "ninequeens.js",
    variants: isVariantLink(embedding.attributes.puzzle) ? VARIANTS_SCRIPT : undefined,
  };
}

export function scriptSnippet(embedding: Embedding, folder: string): string {
  const scripts = Object.values(scriptsFor(embedding))
    .filter(Boolean)
    .map((name) => `<script src="${escapeXml(folder + name)}" defer></script>`);
  const { board, attributes } = embedding;
  const style = roomStyle(board, attributes);
  const element = tag(`${board}-board`, { ...attributes, ...(style && { style }) });
  return [`<style>${RESERVE_CSS}</style>`, ...scripts, element].join("\n");
}

export function iframeAddress({ board, attributes }: Embedding): string {
  const fragment = new URLSearchParams({ board });
  for (const [name, value] of Object.entries(attributes)) {
    fragment.set(name, value === true ? "" : value);
  }
  return new URL(`embed.html#${fragment}`, assets).href;
}

export function iframeSnippet(embedding: Embedding, height: number): string {
  const title = embedding.board === "sudoku" ? "site-sudoku" : "site-embed-queens-frame";
  return tag("iframe", {
    src: iframeAddress(embedding),
    title: say(title, {}, languageOf(embedding)),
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
    value === true ? ` ${key}` : ` ${key}="${escapeXml(value)}"`,
  );
  return `<${name}${list.join("")}></${name}>`;
}

// `data-fences`: boards in the place of the code blocks that a site's generator has made of fences.

import type { BoardName } from "../element/board-name.js";
import { html } from "../element/dom.js";
import { attributeOfText, BOARD_ATTRIBUTES, readFence } from "./fence.js";

/** Call it as a classic script starts, with the boards that the script has. */
export function replaceFencesIfAsked(boards: BoardName[]): void {
  if (!globalThis.document?.currentScript?.hasAttribute("data-fences")) return;
  const replaceAll = () => {
    for (const block of document.querySelectorAll("pre")) replace(block, boards);
  };
  const start = () => {
    replaceAll();
    // Some sites turn the page without loading another.
    new MutationObserver(replaceAll).observe(document.body, { childList: true, subtree: true });
  };
  // Until then a block may have only part of its text.
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
}

function replace(block: HTMLPreElement, boards: BoardName[]): void {
  const code = block.querySelector("code") ?? block;
  const wrapper = block.closest("div.language-sudoku, div.language-queens");
  // Some highlighters name the language on a box around the block.
  const holders = [
    code,
    block,
    ...(wrapper?.textContent.trim() === code.textContent.trim() ? [wrapper] : []),
  ];
  const fence = holders.map((holder) => readFence(infoOf(holder))).find(Boolean);
  if (!fence || !boards.includes(fence.board) || block.isContentEditable) return;
  const { board } = fence;
  // The generator's own classes and attributes are among them, and anyone's text might be.
  const given = [...holders.flatMap(attributesOf), ...Object.entries(fence.attributes)].filter(
    ([name, value]) => ["id", ...BOARD_ATTRIBUTES[board]].includes(name) && value !== board,
  );
  const attributes = { ...Object.fromEntries(given), ...attributeOfText(board, code.textContent) };
  holders.at(-1)?.replaceWith(html(`${board}-board`, attributes));
}

/** What is left of the fence's first line, wherever this generator has put it. */
function infoOf(holder: Element): string {
  const classes = holder.getAttribute("class") ?? "";
  const name = classes.split(/(?:^|\s)lang(?:uage)?-/)[1] ?? holder.getAttribute("lang") ?? classes;
  return `${name} ${holder.getAttribute("data-meta") ?? ""}`;
}

function attributesOf({ attributes }: Element): [string, string][] {
  return [...attributes].map(({ name, value }) => [name.replace(/^data-/, ""), value]);
}

// On the site the board is the page, so it takes keys, a paste or a dropped file from anywhere on it.

import { historyKeyOf } from "../element/keys.js";
import { type Boards, currentView } from "./views.js";

function isMeant({ target }: Event): boolean {
  const hasOwnUse = (target as Element).closest?.("sudoku-board, dialog, input, textarea, select");
  return currentView() === "sudoku" && !hasOwnUse;
}

/** These go on scrolling the page, or moving about it. */
const PAGE_KEYS = /^(Tab|Enter|Escape|Page|Home|End|ArrowUp|ArrowDown|Shift|Control|Alt|Meta|F\d)/;

export function handOverKeys(board: Boards["sudoku"]): void {
  addEventListener("keydown", (event) => {
    const isPressing = event.key === " " && (event.target as Element).matches?.("button, summary");
    // With Shift, the number pad's digits call themselves arrows.
    const isForPage = PAGE_KEYS.test(event.key) && !event.code.startsWith("Numpad");
    // Copying selected text, finding and the like stay the browser's.
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !historyKeyOf(event);
    if (!isMeant(event) || isPressing || isForPage || isShortcut || !isMostlyInView(board)) return;
    const { key, code, shiftKey, ctrlKey, metaKey, altKey } = event;
    const modifierNumLock = event.getModifierState("NumLock");
    const copy = { key, code, shiftKey, ctrlKey, metaKey, altKey, modifierNumLock };
    const before = document.activeElement as HTMLElement | null;
    board.focus({ preventScroll: true });
    const isUnused = board.shadowRoot?.activeElement?.dispatchEvent(
      new KeyboardEvent("keydown", { ...copy, bubbles: true, cancelable: true }),
    );
    if (!isUnused) event.preventDefault();
    else if (before !== document.body) before?.focus({ preventScroll: true });
  });
}

function isMostlyInView(element: Element): boolean {
  const { top, height } = element.getBoundingClientRect();
  return top + height / 2 > 0;
}

export function handOverFiles(board: Boards["sudoku"]): void {
  // A board takes a paste while it has the focus.
  const focusBoard = (event: Event) => {
    if (!isMeant(event) || board.matches(":focus-within")) return;
    board.focus();
  };
  addEventListener("paste", focusBoard, { capture: true });
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => {
      const { dataTransfer } = event;
      if (!isMeant(event) || !dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") board.dispatchEvent(new DragEvent(type, { dataTransfer }));
    });
  }
}

// The form across reloads. It is kept for the tab, as the boards that it starts from are.

import type { BoardName } from "../../element/board-name.js";
import type { Fields } from "./prefill.js";

const KEY = "ninequeens:embed-form";

export interface Draft {
  fields: Fields;
  unticked: string[];
  /** What each board last put into the form. */
  taken: Partial<Record<BoardName, Fields>>;
}

export function loadDraft(): Draft {
  try {
    const { fields, unticked, taken } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    return { fields: { ...fields }, unticked: [...unticked], taken: { ...taken } };
  } catch {
    return { fields: {}, unticked: [], taken: {} };
  }
}

export function saveDraft(draft: Draft): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(draft));
  } catch {
    // Where storage is refused or full, the form lasts as long as the page.
  }
}

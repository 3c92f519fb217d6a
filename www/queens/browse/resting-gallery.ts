// The gallery where there is room for it unasked: in the column beside a wide board.

import { html } from "../../element/dom.js";
import type { BoardShell } from "../labels.js";
import type { Explorer } from "../model/explorer.js";
import { LARGEST } from "../model/limits.js";
import type { Row } from "../view/rows.js";
import { Gallery } from "./gallery.js";

export function restingGallery(shell: BoardShell, explorer: Explorer): Row {
  const gallery = new Gallery(shell, explorer);
  const element = html(
    "div",
    { class: "resting-gallery", "data-control": "browse" },
    gallery.element,
  );
  return {
    element,
    draw() {
      const { n, byHand } = explorer.position;
      const total = n <= LARGEST.numbered && !byHand ? explorer.statistics.total : undefined;
      element.hidden = !total;
      if (total) gallery.draw(total, true);
      else gallery.stop();
    },
  };
}

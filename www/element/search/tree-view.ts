// The tree on screen. A node can be a few pixels wide, so the pointer picks the nearest.

import { html, setAttributes, setText, svg } from "../dom.js";
import type { CommonLabel } from "../labels.js";
import type { AnyShell } from "../shell.js";
import { DrawingArea } from "./drawing-area.js";
import { drawTree } from "./figures.js";
import { THEME_INKS } from "./inks.js";

import type { Spot, SpotKind } from "./tree-layout.js";
import type { Run } from "./watcher.js";

/** Half of a finger's width, in pixels. */
const REACH = 22;

const KIND_LABELS: Partial<Record<SpotKind, CommonLabel>> = {
  "dead-end": "nodeDeadEnd",
  solution: "nodeSolution",
  folded: "nodeFolded",
};

export class TreeView<Snapshot> {
  readonly element: HTMLElement;
  readonly #shell: AnyShell;
  readonly #area: DrawingArea;
  readonly #ring = svg("circle", { class: "ring" });
  readonly #caption = html("p", { class: "muted", "aria-live": "polite" });
  #drawn: { inputs: unknown[]; tree: ReturnType<typeof drawTree> } | undefined;
  /** The step of the node under the pointer, or under the keyboard's cursor. */
  #pointed: number | undefined;

  constructor(shell: AnyShell, goTo: (step: number) => void) {
    this.#shell = shell;
    const attributes = { part: "tree", role: "application", tabindex: 0, "data-name": "treeHelp" };
    this.#area = new DrawingArea({ class: "tree", ...attributes }, () => shell.redraw());
    const { element } = this.#area;
    this.element = html("div", { class: "player-tree" }, element, this.#caption);
    element.addEventListener("pointermove", (event) => this.#point(this.#nearest(event)));
    for (const type of ["pointerleave", "blur"])
      element.addEventListener(type, () => this.#point());
    element.addEventListener("click", (event) => {
      const spot = this.#nearest(event);
      if (spot) goTo(spot.step);
    });
    element.addEventListener("keydown", (event) => {
      const spots = this.#drawn?.tree.spots ?? [];
      const from = this.#spot() ?? spots.findLast((spot) => spot.isOnPath);
      const moves = from && movesFrom(from, spots);
      if (from && (event.key === "Enter" || event.key === " ")) goTo(from.step);
      else if (moves && event.key in moves) this.#point(moves[event.key] ?? from);
      else return;
      event.preventDefault();
    });
  }

  draw(run: Run<Snapshot>): void {
    const shell = this.#shell;
    const { size } = this.#area;
    if (size.width === 0) return;
    const inputs = [run.search.snapshot, size, shell.wording];
    if (!this.#drawn || inputs.some((input, at) => input !== this.#drawn?.inputs[at])) {
      this.#drawn = { inputs, tree: drawTree(shell, run, { ...size, inks: THEME_INKS }) };
      this.#area.draw(this.#drawn.tree.shapes);
      this.#area.svg.append(this.#ring);
    }
    const [spot, { centreOf, radius }] = [this.#spot(), this.#drawn.tree];
    const centre = spot && centreOf(spot);
    setAttributes(this.#ring, { cx: centre?.x, cy: centre?.y, r: spot ? radius + 3 : 0 });
    this.#area.element.classList.toggle("pointing", spot !== undefined);
    setText(this.#caption, spot ? this.#describe(run, spot) : shell.say("treeKey"));
  }

  #describe({ script }: Run<Snapshot>, { node, step, kind }: Spot): string {
    if (!node) return this.#shell.say("nodeStart");
    const { placements = 0, solutions = 0 } = node.finish ?? {};
    const values = { step, move: script.nameOf(node).move, placements, solutions };
    return this.#shell.say(KIND_LABELS[kind] ?? "node", values);
  }

  #spot(): Spot | undefined {
    return this.#drawn?.tree.spots.find(({ step }) => step === this.#pointed);
  }

  #point(spot?: Spot): void {
    if (spot?.step === this.#pointed) return;
    this.#pointed = spot?.step;
    this.#shell.redraw();
  }

  #nearest({ clientX, clientY }: MouseEvent): Spot | undefined {
    const [tree, box] = [this.#drawn?.tree, this.#area.element.getBoundingClientRect()];
    const scale = this.#area.size.width / box.width;
    let [nearest, least]: [Spot | undefined, number] = [undefined, REACH];
    for (const spot of tree?.spots ?? []) {
      const { x = 0, y = 0 } = tree?.centreOf(spot) ?? {};
      const distance = Math.hypot((clientX - box.x) * scale - x, (clientY - box.y) * scale - y);
      if (distance < least) [nearest, least] = [spot, distance];
    }
    return nearest;
  }
}

function movesFrom(from: Spot, spots: Spot[]): Record<string, Spot | undefined> {
  const level = spots.filter((spot) => spot.level === from.level);
  return {
    ArrowUp: from.parent,
    ArrowDown: spots.find((spot) => spot.parent === from),
    ArrowLeft: level[level.indexOf(from) - 1],
    ArrowRight: level[level.indexOf(from) + 1],
    Home: spots[0],
    End: spots.at(-1),
  };
}

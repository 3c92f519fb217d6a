// A board of up to 32 queens as SVG. Each kind of mark is one path, so that a drawing costs as
// much as its queens, not as its squares.

import * as queens from "../../api/queens/index.js";
import { setAttributes, svg } from "../../element/dom.js";
import * as outlines from "../figure/outlines.js";
import { faultyPins, hasQueen, type Scene } from "../figure/scene.js";
import { includes, type Square, squaresOfLayout, squaresOfMap } from "../model/square.js";

/** The width of a square in the queen's outline, and so in the picture. */
const UNIT = 100;

const layer = (name: string) => svg("path", { class: name, part: name });

export class Picture {
  readonly element = svg("svg", { class: "picture", "aria-hidden": "true" });
  readonly #checker = layer("dark-squares");
  readonly #attacks = layer("attacks");
  readonly #rays = layer("rays");
  readonly #attacked = layer("attacked");
  readonly #blocked = layer("blocked");
  readonly #conflicts = layer("conflicts");
  readonly #trial = layer("trial");
  readonly #ghost = svg("path", { class: "ghost", d: outlines.QUEEN });
  readonly #queens = svg("g");
  /** By row where possible, so that a queen slides from one layout to the next. */
  #pieces = new Map<string, SVGGElement>();
  #scene: Scene | undefined;
  #pointed: Square | undefined;

  constructor() {
    const scaled = (...paths: SVGElement[]) => svg("g", { transform: `scale(${UNIT})` }, ...paths);
    const marks = [
      this.#attacks,
      this.#rays,
      this.#attacked,
      this.#blocked,
      this.#trial,
      this.#conflicts,
    ];
    this.element.append(scaled(this.#checker), scaled(...marks), this.#ghost, this.#queens);
  }

  /** If a queen stands on the `pointed` square, her attacks are shown. */
  draw(scene: Scene, pointed: Square | undefined): void {
    const before = this.#scene;
    const queen = pointed && hasQueen(scene, pointed) ? pointed : undefined;
    this.#scene = scene;
    if (scene.n !== before?.n) this.#resize(scene.n);
    if (scene !== before) this.#drawMarks(scene);
    if (scene !== before || queen !== this.#pointed) this.#drawAttacks(scene.n, queen);
    this.#pointed = queen;
  }

  #resize(n: number): void {
    this.element.setAttribute("viewBox", `0 0 ${n * UNIT} ${n * UNIT}`);
    this.#checker.setAttribute("d", outlines.checker(n));
    this.#queens.replaceChildren();
    this.#pieces.clear();
  }

  #drawMarks(scene: Scene): void {
    const { n, pinned, blocked, attacked, conflicts, columns } = scene;
    const taken = new Set([...pinned, ...blocked].map(String));
    const open = squaresOfMap(n, attacked).filter((square) => !taken.has(`${square}`));
    setAttributes(this.#attacked, { d: outlines.dots(open) });
    setAttributes(this.#blocked, { d: outlines.crosses(blocked) });
    setAttributes(this.#conflicts, { d: outlines.lines(conflicts) });
    this.#drawTrial(scene);
    this.#drawQueens(scene, columns.length > 0 ? squaresOfLayout(columns) : pinned);
  }

  /** A queen that was refused or lifted leaves her outline on the square. */
  #drawTrial(scene: Scene): void {
    const { trial } = scene;
    const vacant = trial && !hasQueen(scene, trial);
    setAttributes(this.#trial, { d: trial && outlines.tiles([trial]) });
    setAttributes(this.#ghost, {
      display: !vacant && "none",
      transform: vacant && `translate(${trial[1] * UNIT} ${trial[0] * UNIT})`,
    });
    this.element.classList.toggle("searching", trial !== undefined);
  }

  #drawQueens(scene: Scene, squares: Square[]): void {
    const faulty = faultyPins(scene);
    const pieces = new Map<string, SVGGElement>();
    for (const square of squares) {
      const [row, column] = square;
      const key = pieces.has(`${row}`) ? `${square}` : `${row}`;
      const piece = this.#pieces.get(key) ?? this.#queens.appendChild(createPiece());
      const pin = includes(scene.pinned, square) ? " pinned" : "";
      const kind = `queen${pin}${includes(faulty, square) ? " conflict" : ""}`;
      setAttributes(piece, { class: kind, part: kind });
      piece.style.transform = `translate(${column * UNIT}px,${row * UNIT}px)`;
      pieces.set(key, piece);
    }
    for (const [key, piece] of this.#pieces) if (!pieces.has(key)) piece.remove();
    this.#pieces = pieces;
  }

  #drawAttacks(n: number, queen: Square | undefined): void {
    const attacked = queen && queens.inspect(n, { pinned: [queen] }).attacked;
    setAttributes(this.#attacks, { d: queen && outlines.tiles(squaresOfMap(n, attacked)) });
    setAttributes(this.#rays, { d: queen && outlines.rays(n, queen) });
  }
}

function createPiece(): SVGGElement {
  const disc = svg("circle", { cx: UNIT / 2, cy: UNIT / 2, r: UNIT * 0.45 });
  return svg("g", {}, disc, svg("path", { d: outlines.QUEEN }));
}

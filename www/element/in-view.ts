// What a press produces must appear where the visitor is looking. A board that changes for any
// other reason never scrolls its host. `data-in-view` marks the part of a panel that must be seen,
// and `data-answers-in-place` the buttons that must stay under the finger.

/** Long enough for a worker to answer. */
const PATIENCE_MILLISECONDS = 3000;

export class InView {
  #pressedAt = Number.NEGATIVE_INFINITY;

  constructor(root: ShadowRoot) {
    const onClick = ({ target }: Event) => {
      // Scrolling would move the pad under a finger that is typing.
      const button = (target as Element).closest("button:not(.digit)");
      if (button && !button.closest("[data-answers-in-place]")) this.expect();
    };
    root.addEventListener("click", onClick);
    for (const type of ["pointerdown", "keydown"]) {
      root.addEventListener(type, this.#forget, { capture: true });
    }
  }

  /** The visitor has just asked for something. */
  expect(): void {
    this.#pressedAt = performance.now();
  }

  /** Call it on each redraw, with the board and the last part of the answer that must be seen. */
  show(stage: Element, result: Element | undefined): void {
    if (!result || performance.now() - this.#pressedAt > PATIENCE_MILLISECONDS) return;
    // By then the redraw has its labels too. Where both don't fit, the result comes first.
    queueMicrotask(() => {
      for (const element of [stage, result]) {
        element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
      }
    });
    for (const type of ["wheel", "touchmove"]) {
      addEventListener(type, this.#forget, { once: true, passive: true });
    }
  }

  /** The visitor has gone on to something else, or scrolls for themselves. */
  readonly #forget = (): void => {
    this.#pressedAt = Number.NEGATIVE_INFINITY;
  };
}

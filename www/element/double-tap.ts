// A press may take its own button away, move it, or give it another job. The second half of a
// double tap would then press something that nobody meant to.

/** Where the button has gone or moved, any second click this near is taken for a slip. */
const AFTER_A_MOVE = { milliseconds: 500, pixels: 16 };
/** Where another has its very place, as a hint's next stage does, only a true double tap is. */
const AFTER_A_CHANGE = { milliseconds: 400, pixels: 8 };

interface Press {
  click: MouseEvent;
  button: Element;
  top: number;
  text: string | null;
}

export function ignoreStrayTaps(root: ShadowRoot): void {
  let last: Press | undefined;
  let isTouch = false;

  const onClick = (event: Event) => {
    const click = event as MouseEvent;
    // A key's click has no place.
    if (click.detail === 0) return;
    if (last && isStray(click, last, isTouch)) {
      click.preventDefault();
      click.stopPropagation();
      return;
    }
    const button = (click.target as Element).closest("button");
    const top = button?.getBoundingClientRect().top ?? 0;
    last = button ? { click, button, top, text: button.textContent } : undefined;
  };
  root.addEventListener("click", onClick, true);
  // Safari's clicks neither count taps nor admit to being one.
  const onPointerDown = (event: Event) => {
    isTouch = (event as PointerEvent).pointerType === "touch";
  };
  root.addEventListener("pointerdown", onPointerDown, true);
}

function isStray(click: MouseEvent, last: Press, isTouch: boolean): boolean {
  const target = click.target as Element;
  const isWithin = ({ milliseconds, pixels }: typeof AFTER_A_MOVE) =>
    click.timeStamp - last.click.timeStamp <= milliseconds &&
    Math.hypot(click.clientX - last.click.clientX, click.clientY - last.click.clientY) <= pixels;
  const isSameButton = last.button.contains(target);
  const hasMoved = !isSameButton && last.button.getBoundingClientRect().top !== last.top;
  // A menu's lists open in one place on purpose.
  if (hasMoved && !target.closest("[role=menu]")) return isWithin(AFTER_A_MOVE);
  const hasChanged = hasMoved || last.button.textContent !== last.text;
  return hasChanged && (isTouch || click.detail > 1) && isWithin(AFTER_A_CHANGE);
}

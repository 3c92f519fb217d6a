// A press may take its own button away, or move it. The second half of a double tap would then
// land on whatever has come in its place, which nobody meant to press.

const DOUBLE_TAP_MILLISECONDS = 500;
const DOUBLE_TAP_PIXELS = 16;

export function ignoreStrayTaps(root: ShadowRoot): void {
  let last: { tap: MouseEvent; button: Element; top: number } | undefined;

  const isStray = (tap: MouseEvent): boolean => {
    if (!last || tap.timeStamp - last.tap.timeStamp > DOUBLE_TAP_MILLISECONDS) return false;
    const target = tap.target as Element;
    const distance = Math.hypot(tap.clientX - last.tap.clientX, tap.clientY - last.tap.clientY);
    // A menu's lists open in one place on purpose.
    if (distance > DOUBLE_TAP_PIXELS || target.closest("[role=menu]")) return false;
    return !last.button.contains(target) && last.button.getBoundingClientRect().top !== last.top;
  };

  const onClick = (event: Event) => {
    const tap = event as MouseEvent;
    // A key's click has no place.
    if (tap.detail === 0) return;
    if (isStray(tap)) {
      tap.preventDefault();
      tap.stopPropagation();
      return;
    }
    const button = (tap.target as Element).closest("button");
    last = button ? { tap, button, top: button.getBoundingClientRect().top } : undefined;
  };
  root.addEventListener("click", onClick, { capture: true });
}

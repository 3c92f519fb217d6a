// Dragging, pinching and the wheel, as pans and zooms. Distances are fractions of the element.

export interface PanZoomHandlers {
  pan(x: number, y: number): void;
  /** Magnifies by `factor`, about a point. */
  zoom(factor: number, x: number, y: number): void;
  /** A click that was not the end of a drag. */
  tap(event: MouseEvent, x: number, y: number): void;
}

/** A pointer that strays fewer pixels than this is still clicking. */
const SLACK = 6;

export function listenForPanZoom(element: HTMLElement, handlers: PanZoomHandlers): void {
  const pointers = new Map<number, PointerEvent>();
  let travelled = 0;

  function locate({ clientX, clientY }: MouseEvent): [x: number, y: number] {
    const { left, top, width } = element.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / width];
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (pointers.size === 0) travelled = 0;
    pointers.set(event.pointerId, event);
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const other = [...pointers.values()].find((each) => each !== before);
    pointers.set(event.pointerId, event);
    travelled += distance(before, event);
    if (travelled < SLACK) return;
    const [[x, y], [fromX, fromY]] = [locate(event), locate(before)];
    if (!other) handlers.pan(x - fromX, y - fromY);
    else handlers.zoom(distance(event, other) / (distance(before, other) || 1), ...locate(other));
  });
  element.addEventListener("lostpointercapture", ({ pointerId }) => pointers.delete(pointerId));
  element.addEventListener("click", (event) => {
    if (travelled < SLACK) handlers.tap(event, ...locate(event));
  });
  const onWheel = (event: WheelEvent) => {
    // Until the board is chosen, the wheel belongs to the page. A trackpad's pinch sets ctrlKey.
    if (!event.ctrlKey && !element.matches(":focus-within")) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    handlers.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 300)), ...locate(event));
  };
  element.addEventListener("wheel", onWheel, { passive: false });
}

function distance(a: MouseEvent, b: MouseEvent): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

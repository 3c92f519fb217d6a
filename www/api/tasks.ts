// Letting the page run between two pieces of work.

/** How long work on the page's own thread goes on before it lets other events in. */
export const MAIN_THREAD_SLICE_MILLISECONDS = 8;

export function nextTask(): Promise<void> {
  return new Promise(afterPendingEvents);
}

/** Like `setTimeout(next, 0)`, without the 4 ms that browsers add to nested timers. */
export function afterPendingEvents(next: () => void) {
  if (typeof setImmediate === "function") {
    setImmediate(next);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    next();
  };
  port2.postMessage(null);
}

const SLACK = 6; // Pixels that a tap may wander.

/**
 * Follows a press by mouse, pen or finger. Once it has moved, `start()` is called, then
 * `move(event)`, and last `end(event)`, with null for the event if the drag was cancelled.
 */
export function followDrag(press, { start, move, end }) {
  if (!press.isPrimary || press.button !== 0) return;
  const listening = new AbortController();
  let dragging = false;

  function listen(type, handle) {
    const own = (event) => event.pointerId === press.pointerId && handle(event);
    addEventListener(type, own, { signal: listening.signal });
  }

  function finish(event) {
    listening.abort();
    if (!dragging) return;
    // A mouse that comes back to where it was pressed would also click there.
    const swallow = (click) => click.stopPropagation();
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
    end(event);
  }

  listen("pointermove", (event) => {
    if (!dragging) {
      if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < SLACK) return;
      dragging = true;
      start();
    }
    move(event);
  });
  listen("pointerup", finish);
  listen("pointercancel", () => finish(null));
}

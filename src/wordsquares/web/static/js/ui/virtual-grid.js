import { make } from "./dom.js";

// Browsers cut an element off at 17 to 33 million pixels, so a longer list is squeezed into this.
const MAX_HEIGHT = 6_000_000;
// The ends are not squeezed, so that scrolling arrives exactly at the first and last item.
const END = 50_000;
const SPARE_ROWS = 2;
const REST_MS = 200;

/** Maps a position on a line of length `from` to one of length `to`. */
function stretch(position, from, to) {
  if (from === to || position <= END) return position;
  if (position >= from - END) return to - (from - position);
  return END + ((position - END) * (to - 2 * END)) / (from - 2 * END);
}

/**
 * Equal items in rows that scroll with the page. Only those in view exist.
 * `draw(index)` makes an item's one control. `measure(width)` gives `{columns, rowHeight}`.
 */
export function virtualGrid({ label, draw, measure }) {
  const element = make("div", { class: "virtual", role: "list", "aria-label": label, onkeydown, onfocusin });
  const items = new Map();
  let [count, columns, rowHeight, active] = [0, 1, 1, 0];
  // How far the top of the window is into the element, and into the list that it stands for.
  let [scrolled, position] = [0, 0];
  let frame, rest;

  const fullHeight = () => Math.ceil(count / columns) * rowHeight;
  const height = () => Math.min(fullHeight(), MAX_HEIGHT);
  const readScroll = () => -element.getBoundingClientRect().top;

  function follow() {
    const now = readScroll();
    const isStep = Math.abs(now - scrolled) < 3 * innerHeight;
    const isInside = now > END && now < height() - END && fullHeight() > MAX_HEIGHT;
    // The wheel moves the list at its usual pace, and the scroll bar jumps in proportion.
    position = isStep && isInside ? position + now - scrolled : stretch(now, height(), fullHeight());
    scrolled = now;
    clearTimeout(rest);
    if (isInside) rest = setTimeout(settle, REST_MS);
  }

  /** Puts the scroll bar where the list is, with nothing seen to move. */
  function settle() {
    if (Math.abs(stretch(position, fullHeight(), height()) - scrolled) > 2) moveTo(position);
  }

  function moveTo(wanted) {
    const target = stretch(wanted, fullHeight(), height());
    scrollBy(0, target - readScroll());
    scrolled = readScroll();
    position = wanted + scrolled - target;
    paint();
  }

  function paint() {
    const first = Math.max(0, Math.floor(position / rowHeight) - SPARE_ROWS) * columns;
    const end = Math.min(count, (Math.ceil((position + innerHeight) / rowHeight) + SPARE_ROWS) * columns);
    for (const [index, item] of items) {
      if (index >= first && index < end) continue;
      item.remove();
      items.delete(index);
    }
    const tabStop = active >= first && active < end ? active : first;
    // Backwards, so that each new item goes before its neighbour and the reading order holds.
    for (let index = end - 1; index >= first; index--) {
      if (!items.has(index)) {
        items.set(index, make("div", { role: "listitem", "aria-posinset": index + 1 }, draw(index)));
        element.insertBefore(items.get(index), items.get(index + 1) ?? null);
      }
      const item = items.get(index);
      item.setAttribute("aria-setsize", count);
      item.firstChild.tabIndex = index === tabStop ? 0 : -1;
      item.style.top = `${Math.floor(index / columns) * rowHeight - position + scrolled}px`;
      item.style.left = `${((index % columns) * 100) / columns}%`;
    }
  }

  function update() {
    frame = null;
    if (!element.isConnected) return;
    if (count) ({ columns, rowHeight } = measure(element.clientWidth));
    element.style.setProperty("--item-width", `${100 / columns}%`);
    element.style.setProperty("--item-height", `${rowHeight}px`);
    element.style.height = `${height()}px`;
    follow();
    paint();
  }

  function schedule() {
    frame ??= requestAnimationFrame(update);
  }

  function focus(index) {
    if (!count) return;
    update();
    active = Math.max(0, Math.min(count - 1, index));
    const top = Math.floor(active / columns) * rowHeight;
    // Room is left for whatever sticks to the top of the window.
    const room = parseFloat(getComputedStyle(element).scrollMarginTop);
    moveTo(Math.min(top - room, Math.max(position, top + rowHeight - innerHeight)));
    items.get(active)?.firstChild.focus({ preventScroll: true });
  }

  function onfocusin(event) {
    active = event.target.closest("[aria-posinset]").getAttribute("aria-posinset") - 1;
    schedule();
  }

  function onkeydown(event) {
    const page = Math.max(1, Math.floor(innerHeight / rowHeight) - 1) * columns;
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
    const step = { ...steps, PageUp: -page, PageDown: page, Home: -count, End: count }[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    focus(active + step);
  }

  return {
    element,
    focus,
    update,
    /** Items that are drawn stay as they are, unless the count falls below them. */
    setCount(value) {
      count = value;
      if (count) return schedule();
      active = 0;
      update();
    },
    start() {
      addEventListener("scroll", schedule, { passive: true });
      addEventListener("resize", schedule);
      schedule();
    },
    stop() {
      removeEventListener("scroll", schedule);
      removeEventListener("resize", schedule);
      clearTimeout(rest);
    },
  };
}

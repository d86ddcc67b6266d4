import { say } from "../language.js";
import { rowsOf } from "../letters.js";
import { toggle } from "../ui/controls.js";
import { button, dim, make } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { copy, download } from "../ui/transfer.js";
import { virtualGrid } from "../ui/virtual-grid.js";
import { squareCard } from "./card.js";
import { Squares } from "./squares.js";

const MOST_COPIED = 10_000;
// In pixels: the widest and narrowest cell, and what a card adds round its grid.
const [CELL, SMALL_CELL, SIDES, ENDS] = [32, 24, 30, 56];

/** The bar with the count and its tools, and as `list` the squares. */
export function resultsView({ onBest, onStop, onBan }) {
  let [squares, started, given, theme] = [new Squares(), null, null, null];

  const status = make("h2", { class: "status", tabindex: -1 });
  // The count changes too often to be read out, so only the start and the end are.
  const announcer = make("p", { class: "ws-unseen", role: "status" });
  const best = toggle(say("Best first"), onBest);
  const stopButton = button("danger", onStop, icon("stop"), say("Stop"));
  const tool = (name, label, onclick) => button("quiet tool", () => squares.length && onclick(), icon(name), make("span", {}, label));
  const tools = [tool("copy", say("Copy"), copyAll), tool("download", say("Download"), downloadAll)];
  const jump = make("input", { type: "number", min: 1, placeholder: say("Go to no."), "aria-label": say("Go to the square with this number") });
  const jumpForm = make("form", { class: "jump", novalidate: "", onsubmit: goToNumber }, jump);
  const toolRow = make("div", { class: "row" }, best.element, jumpForm, tools);
  const bar = make(
    "div",
    { class: "results-bar" },
    make("div", { class: "row" }, status, stopButton, announcer),
    toolRow,
  );
  const card = (index) => squareCard({ line: squares.at(index), number: index + 1, started, theme, onBan });
  const grid = virtualGrid({ label: say("Squares"), draw: card, measure });

  function measure(width) {
    const [rows, columns] = [given.length, given[0].length];
    const across = (cell) => Math.max(1, Math.floor(width / (columns * cell + SIDES)));
    const cards = across(across(CELL) > 2 ? CELL : SMALL_CELL);
    const cell = Math.min(CELL + 4, Math.floor((width / cards - SIDES) / columns));
    grid.element.style.setProperty("--cell", `${cell}px`);
    return { columns: cards, rowHeight: rows * cell + ENDS };
  }

  function goToNumber(event) {
    event.preventDefault();
    if (jump.value) grid.focus(Math.round(jump.valueAsNumber) - 1);
  }

  function copyAll() {
    const message = squares.length > MOST_COPIED ? say("The first {0} are copied. Download gives them all.", MOST_COPIED) : say("Copied.");
    copy([...squares.text(MOST_COPIED)].join(""), message);
  }

  function downloadAll() {
    const parts = Array.from(squares.text(), (part) => new Blob([part]));
    download(new Blob(parts, { type: "text/plain;charset=utf-8" }), `${started.word?.toLowerCase() ?? "squares"}.txt`);
  }

  function update() {
    grid.setCount(squares.length);
    for (const each of tools) dim(each, !squares.length);
    jumpForm.hidden = squares.length < 100;
  }

  return {
    bar,
    grid,
    showTools(isShown, isBestFirst) {
      toolRow.hidden = !isShown;
      best.input.checked = isBestFirst;
    },
    focus: () => status.focus({ preventScroll: true }),
    get count() {
      return squares.length;
    },
    reset() {
      squares = new Squares();
      jump.value = "";
      update();
    },
    begin(event, themeWords) {
      [started, given, theme] = [event, rowsOf(event.pattern), themeWords];
      grid.element.lang = event.language ?? "";
    },
    add(lines) {
      squares.add(lines);
      update();
    },
    setStatus(text, { isBusy = false, isQuiet = false } = {}) {
      if (!isBusy && document.activeElement === stopButton) status.focus({ preventScroll: true });
      status.textContent = text;
      status.classList.toggle("busy", isBusy);
      stopButton.hidden = !isBusy;
      if (!isQuiet) announcer.textContent = text;
    },
  };
}

import { addressOf, go, writeAddress } from "../address.js";
import { Latest, Refusal, ask } from "../api.js";
import { Sketch } from "../design/sketch.js";
import { say } from "../language.js";
import { dictionary } from "../lists/dictionary.js";
import { addressWith } from "../square-dialog.js";
import { button, fill, make } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { noticeBoard, toast } from "../ui/messages.js";
import { bytesOf, fileInput } from "../ui/transfer.js";
import { openClueDialog } from "./clue-dialog.js";
import { MOST_PUZZLES, loadEntries, playerData, recordsOf, saveEntries } from "./collection.js";
import { puzzleList } from "./list.js";
import { makerForm } from "./maker.js";
import { pagesPanel } from "./pages.js";
import { playView } from "./play.js";

export function puzzlesScreen() {
  const latest = new Latest();
  const [notices, warning] = [noticeBoard(), noticeBoard()];
  const swappedOut = []; // So that swapping again does not bring one back.
  let [entries, isWorking] = [[], false];

  const maker = makerForm({ onMake: makePuzzles, onLeaveSquare: leaveSquare });
  const [pages, play] = [pagesPanel(), playView()];
  const list = puzzleList({ onShow: showPage, onClues: editClues, onSwap: swap, onRemove: remove });
  const picker = fileInput(openFile, ".json,application/json");
  const heading = make("h1", { tabindex: -1 }, say("Puzzles to print and play"));
  const total = make("h2");
  const bar = make(
    "div",
    { class: "row" },
    total,
    make("a", { class: "button primary pushed", href: addressOf("puzzles", { play: "on" }) }, icon("play"), say("Play")),
  );
  const footer = make("footer", { class: "row" }, list.answerSwitch, button("quiet pushed", () => commit([], say("All puzzles are removed.")), say("Remove all")));
  const book = make("div", { class: "book" }, make("section", { class: "card contents" }, bar, list.element, footer), pages.element, pages.downloads);
  const empty = make("p", { class: "nothing-yet" }, say("No puzzles yet. Make a batch here, or start from any square in Find or Design."));
  const workshop = make(
    "div",
    { class: "workshop" },
    make("div", { class: "intro row" }, heading, button("pushed", () => picker.click(), icon("upload"), say("Open a puzzle file")), picker),
    maker.element,
    notices.element,
    warning.element,
    empty,
    book,
  );
  const element = make("div");

  function draw(index) {
    [book.hidden, empty.hidden] = [!entries.length, entries.length > 0];
    total.textContent = say.plural("{n} puzzle", "{n} puzzles", entries.length);
    list.draw(entries);
    pages.show(recordsOf(entries), index);
  }

  function keep(next) {
    entries = next;
    if (saveEntries(entries)) warning.clear();
    else warning.show("warning", make("p", {}, say("The browser cannot store these puzzles. Download them as JSON before you close the page.")));
  }

  function tell(tone, message, remarks = [], offer) {
    const lines = remarks.map(({ text }) => make("span", { class: "remark" }, text));
    notices.show(tone, make("p", {}, make("b", {}, message), lines), offer);
  }

  /** A change that can be undone until the next one. `index` is the puzzle to turn to. */
  function commit(next, message, { index, remarks } = {}) {
    const before = entries;
    function undo() {
      keep(before);
      draw();
      notices.clear();
      heading.focus({ preventScroll: true });
    }
    const undoButton = button("", undo, icon("undo"), say("Undo"));
    keep(next);
    draw(index);
    tell(remarks?.some((remark) => remark.is_warning) ? "warning" : "", message, remarks, undoButton);
    if (!next.length) undoButton.focus();
  }

  /** One piece of server work at a time, with a way to stop it. */
  async function work(text, job) {
    if (isWorking) return toast(say("Wait for the work in hand, or stop it."));
    function stop() {
      latest.cancel();
      maker.submit.focus();
    }
    const setWorking = (value) => maker.setBusy((isWorking = value));
    setWorking(true);
    notices.show("", make("p", { class: "busy" }, text), button("danger", stop, icon("stop"), say("Stop")));
    try {
      await job(latest.start());
    } catch (error) {
      notices.clear();
      notices.fail(error, () => work(text, job));
    } finally {
      setWorking(false);
    }
  }

  /** A puzzle that is there already is left as it is, unless `replace` is set. */
  function add(puzzles, { origin, remarks, replace = false }) {
    const byId = new Map(entries.map((entry) => [entry.record.id, entry]));
    for (const { record } of puzzles) if (replace || !byId.has(record.id)) byId.set(record.id, { record, origin });
    if (byId.size > MOST_PUZZLES) throw new Refusal({ message: say("The app holds at most {0} puzzles. Download these, and remove some.", MOST_PUZZLES) });
    const added = replace ? puzzles.length : byId.size - entries.length;
    if (!added) return tell("warning", puzzles.length ? say("You have that puzzle already.") : say("There is no puzzle to add."), remarks);
    commit([...byId.values()], say.plural("{n} puzzle added.", "{n} puzzles added.", added), { index: [...byId.keys()].indexOf(puzzles[0].record.id), remarks });
  }

  function makePuzzles(fields) {
    const { words, prefer } = dictionary.question;
    const body = { ...dictionary.question, ...fields, avoid: fields.square ? [] : recordsOf(entries) };
    work(say("Making and checking…"), async (signal) => {
      const { puzzles, remarks } = await ask("puzzles", { body, signal });
      add(puzzles, { origin: { words, prefer, audience: fields.audience }, remarks });
    });
  }

  function openFile(file) {
    work(say("Opening…"), async (signal) => {
      const { puzzles } = await ask("puzzles/open", { file: await bytesOf(file), query: { name: file.name.slice(-200) }, signal });
      add(puzzles, { replace: true });
    });
  }

  /** The lists that a puzzle came from, as far as they are still there. */
  function listsOf({ record, origin }) {
    const known = (...ids) => ids.find((id) => dictionary.entry(id));
    const words = known(origin?.words, dictionary.defaultFor(record.language), dictionary.choice.words);
    return { words, prefer: known(origin?.prefer), audience: origin?.audience === "children" ? "children" : "adults" };
  }

  function swap(index) {
    const old = entries[index].record;
    const origin = listsOf(entries[index]);
    const { id, kind, grade, double, diagonals, date } = old;
    const avoid = [...swappedOut, ...recordsOf(entries)].slice(-MOST_PUZZLES);
    const pattern = Sketch.read(old.solution, true)?.outline;
    const body = { ...dictionary.question, ...origin, kind, grade, double, diagonals, pattern, count: 1, avoid };
    work(say("Looking for another puzzle {0}…", index + 1), async (signal) => {
      const { puzzles, remarks } = await ask("puzzles", { body, signal });
      if (!puzzles.length) return tell("warning", say("No other puzzle like it could be made."), remarks);
      swappedOut.push(old);
      const entry = { record: { ...puzzles[0].record, ...(date && { date }) }, origin };
      commit(entries.map((each) => (each.record.id === id ? entry : each)), say("Puzzle {0} is swapped.", index + 1), { index });
    });
  }

  function remove(index) {
    commit(entries.filter((_, i) => i !== index), say("Puzzle {0} is removed.", index + 1));
  }

  function editClues(index) {
    const { id } = entries[index].record;
    work(say("Opening…"), async (signal) => {
      const [data] = await playerData([entries[index]], signal);
      notices.clear();
      const dialog = openClueDialog(index + 1, data, (clues) => {
        keep(entries.map((entry) => (entry.record.id === id ? { ...entry, record: { ...entry.record, clues } } : entry)));
      });
      dialog.addEventListener("close", () => draw(index));
    });
  }

  function showPage(index) {
    pages.show(recordsOf(entries), index);
    pages.element.scrollIntoView({ block: "nearest" });
  }

  function leaveSquare() {
    writeAddress(addressOf("puzzles"));
    maker.setSquare(null);
    maker.element.querySelector(":checked").focus();
  }

  // Another tab's edits would be lost at this one's next save.
  function onStorage(event) {
    if (!event.key?.endsWith(":puzzles")) return;
    entries = loadEntries();
    if (!isWorking) notices.clear();
    draw();
  }

  const focus = () => (workshop.isConnected ? heading.focus({ preventScroll: true }) : play.focus());

  return {
    element,
    focus,
    destroy: () => latest.cancel(),
    drop(file) {
      if (!/\.json$/i.test(file.name)) return false;
      if (!workshop.isConnected) go("puzzles");
      openFile(file);
      return true;
    },
    enter(query) {
      entries = loadEntries();
      addEventListener("storage", onStorage);
      const sketch = Sketch.read(query.get("pattern"), query.get("double") === "1");
      dictionary.follow(query);
      dictionary.onChange = () => {
        maker.drawChooser();
        if (sketch && location.hash.includes("pattern=")) writeAddress(addressWith("puzzles", sketch.pattern, sketch.double), { replace: true });
      };
      const view = query.has("play") && entries.length ? play.element : workshop;
      if (view !== element.firstChild) {
        const hadView = element.hasChildNodes();
        fill(element, view);
        scrollTo(0, 0);
        if (hadView) focus();
      }
      if (view === play.element) return play.show(entries, query.get("play") - 1, pages.title);
      play.stop();
      maker.setSquare(sketch && { square: sketch.pattern, double: sketch.double });
      maker.drawChooser();
      draw();
    },
    leave() {
      play.stop();
      pages.stop();
      removeEventListener("storage", onStorage);
    },
  };
}

import { addressOf, writeAddress } from "../address.js";
import { Latest } from "../api.js";
import { language, say } from "../language.js";
import { fill, make } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { noticeBoard } from "../ui/messages.js";
import { mountCollection } from "/player/collection.js";
import { playerData, recordsOf } from "./collection.js";

/** The player of the exported HTML, which keeps its own progress. */
export function playView() {
  const latest = new Latest();
  const [stage, notices] = [make("div"), noticeBoard()];
  const back = make("a", { class: "button quiet", href: addressOf("puzzles") }, icon("back"), say("Back to the list"));
  let [shown, current] = [null, {}];

  const stateOf = (entries, title) => JSON.stringify([recordsOf(entries), title]);

  /** The puzzle in play stays, though others before it may have come or gone. */
  function startIn(entries) {
    const index = entries.findIndex(({ key }) => key === current.key);
    return index >= 0 ? index : Math.min(current.index, entries.length - 1);
  }

  async function mount(entries, title) {
    const signal = latest.start();
    shown = stateOf(entries, title);
    notices.clear();
    function onShow(index) {
      current = { index, key: entries[index].key };
      writeAddress(addressOf("puzzles", { play: index + 1 }), { replace: true });
    }
    try {
      const puzzles = await playerData(entries, signal);
      const hadFocus = stage.contains(document.activeElement);
      const options = { title: title || say("Your puzzles"), language, start: startIn(entries), onShow };
      const collection = mountCollection(stage, puzzles, options);
      if (hadFocus) collection.focus();
    } catch (error) {
      if (!signal.aborted) fill(stage);
      notices.fail(error, () => mount(entries, title));
    }
  }

  function show(entries, start, title) {
    current = { index: start < entries.length ? start : NaN };
    fill(stage, make("p", { class: "note busy" }, say("Opening…")));
    return mount(entries, title);
  }

  return {
    element: make("div", { class: "play" }, back, notices.element, stage),
    show,
    /** After an edit in another tab. Most are moves, which the player follows by itself. */
    renew: (entries, title) => stateOf(entries, title) === shown || mount(entries, title),
    focus: () => back.focus({ preventScroll: true }),
    stop: () => latest.cancel(),
  };
}

import { addressOf, writeAddress } from "../address.js";
import { Latest } from "../api.js";
import { language, say } from "../language.js";
import { fill, make } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { noticeBoard } from "../ui/messages.js";
import { mountCollection } from "/player/collection.js";
import { playerData } from "./collection.js";

/** The player of the exported HTML, which keeps its own progress. */
export function playView() {
  const latest = new Latest();
  const [stage, notices] = [make("div"), noticeBoard()];
  const back = make("a", { class: "button quiet", href: addressOf("puzzles") }, icon("back"), say("Back to the list"));

  async function show(entries, start, title) {
    const signal = latest.start();
    notices.clear();
    fill(stage, make("p", { class: "note busy" }, say("Opening…")));
    try {
      const onShow = (index) => writeAddress(addressOf("puzzles", { play: index + 1 }), { replace: true });
      mountCollection(stage, await playerData(entries, signal), { title: title || say("Your puzzles"), language, start, onShow });
    } catch (error) {
      if (!signal.aborted) fill(stage);
      notices.fail(error, () => show(entries, start, title));
    }
  }

  return {
    element: make("div", { class: "play" }, back, notices.element, stage),
    show,
    focus: () => back.focus({ preventScroll: true }),
    stop: () => latest.cancel(),
  };
}

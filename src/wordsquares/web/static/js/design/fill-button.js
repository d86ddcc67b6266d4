import { ask, Latest } from "../api.js";
import { say } from "../language.js";
import { button, fill, make, singleClick } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const SEEDS = 2 ** 31;

/** "Fill the rest". `onAnswer` gets the server's square, or its reason why there is none. */
export function fillButton({ onAnswer, onFail }) {
  const latest = new Latest();
  const control = button("", singleClick(press));
  const element = make("div", { class: "row filling" }, control);
  let [question, isBusy] = [null, false];

  function setBusy(value) {
    isBusy = value;
    if (isBusy) fill(control, icon("stop"), make("span", { class: "busy" }, say("Stop filling")));
    else fill(control, icon("edit"), say("Fill the rest"));
  }

  async function press() {
    if (isBusy) return stop();
    const signal = latest.start();
    setBusy(true);
    try {
      const body = { ...question, seed: Math.floor(Math.random() * SEEDS) };
      const answer = await ask("design/fill", { body, signal });
      signal.throwIfAborted();
      setBusy(false);
      onAnswer(answer);
    } catch (error) {
      if (signal.aborted) return;
      setBusy(false);
      onFail(error, press);
    }
  }

  function stop() {
    latest.cancel();
    setBusy(false);
  }

  setBusy(false);
  return {
    element,
    stop,
    /** A fill of an earlier grid must not land in this one. */
    update(next) {
      if (JSON.stringify(next) !== JSON.stringify(question)) stop();
      question = next;
    },
  };
}

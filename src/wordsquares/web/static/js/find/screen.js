import { addressOf, writeAddress } from "../address.js";
import { Latest, search } from "../api.js";
import { language, say } from "../language.js";
import { GAP, sentence, spoken } from "../letters.js";
import { removableChip } from "../lists/chooser.js";
import { dictionary } from "../lists/dictionary.js";
import { button, fill, make } from "../ui/dom.js";
import { figure } from "../ui/figure.js";
import { icon } from "../ui/icons.js";
import { noticeBoard, toast } from "../ui/messages.js";
import { findForm } from "./form.js";
import { resultsView } from "./results.js";
import { welcome } from "./welcome.js";

// Best first must rank every square before it shows one, so it is asked for this many only.
const BEST = 1000;

function readRequest(query) {
  const texts = ["word", "length", "pattern"].map((name) => [name, query.get(name) || null]);
  const flags = ["double", "repeats", "best"].map((name) => [name, query.get(name) === "1"]);
  return Object.fromEntries([...texts, ...flags]);
}

const asksSomething = ({ word, length, pattern }) => Boolean(word || length || pattern);

function addressFor({ word, length, pattern, double, repeats, best }) {
  return addressOf("find", { word, length, pattern: pattern?.replaceAll(GAP, "_"), double, repeats, best, ...dictionary.choice });
}

function questionFor({ word, length, pattern, double, repeats, best }) {
  const drawn = !word && !pattern && { size: length, random: true };
  return { ...dictionary.question, word, pattern, double, repeats, best: best ? BEST : null, ...drawn };
}

export function findScreen() {
  const latest = new Latest();
  let [request, shown, isRunning] = [{}, null, false];

  const form = findForm(generate);
  const results = resultsView({ onBest: (best) => change({ best }), onStop: stop });
  const [notices, remarks] = [noticeBoard(), make("div", { class: "remarks" })];
  const [conditions, greeting] = [make("div", { class: "chips conditions" }), make("div")];
  const found = make("section", { class: "results" }, results.bar, conditions, notices.element, remarks, results.grid.element);
  const heading = make("h1", { tabindex: -1 }, say("Start with a word"));
  const element = make("div", {}, make("div", { class: "intro" }, heading), form.element, greeting, found);

  function generate(fields) {
    const words = dictionary.listForScript(fields.word ?? "");
    if (words) {
      dictionary.change({ words }, { quietly: true });
      toast(say("The dictionary is now “{0}”.", dictionary.nameOf(words)));
    }
    request = { best: request.best };
    change(fields);
    form.show(request);
    // On a phone the results lie below the edge, and under the keyboard.
    if (matchMedia("(pointer: coarse) and (max-width: 36rem)").matches) {
      results.focus();
      form.element.scrollIntoView();
    }
  }

  function change(fields) {
    request = { ...request, ...fields };
    if (asksSomething(request)) writeAddress(addressFor(request));
    run();
  }

  /** For a control that is gone once it has been used. */
  function changeAndShow(fields) {
    change(fields);
    form.show(request);
    results.focus();
  }

  function drawConditions() {
    const chip = (name, label) => request[name] && removableChip(label, say("Turn off: {0}", label), () => changeAndShow({ [name]: null }));
    const pattern = request.pattern && make("a", { href: addressFor(request).replace("#find", "#design") }, say("Open this pattern in Design"));
    fill(conditions, pattern, chip("double", say("Double squares")), chip("repeats", say("Words may repeat")));
  }

  async function run() {
    const signal = latest.start();
    shown = addressFor(request);
    isRunning = asksSomething(request);
    found.hidden = !isRunning;
    fill(greeting, !isRunning && welcome(language));
    results.reset();
    if (!isRunning) return;
    notices.clear();
    fill(remarks);
    drawConditions();
    results.best.checked = request.best;
    results.setStatus(say("Searching…"), { isBusy: true });
    try {
      for await (const event of search(questionFor(request), signal)) HANDLERS[event.type]?.(event);
    } catch (error) {
      if (signal.aborted) return;
      results.setStatus(results.count ? say.plural("Stopped after {n} square", "Stopped after {n} squares", results.count) : say("No result"));
      notices.fail(error, run);
    }
    if (!signal.aborted) isRunning = false;
  }

  const showProgress = (text) => results.setStatus(text, { isBusy: true, isQuiet: true });
  const HANDLERS = {
    start(event) {
      results.begin(event);
      fill(remarks, event.notes.filter((note) => note.is_warning).map(({ text }) => make("p", { class: "notice warning" }, text)));
      showProgress(say("Searching…"));
      if (!event.drawn) return;
      // The address gets the word too, so that a reload shows the same squares.
      request = { ...request, word: event.word, length: null };
      writeAddress((shown = addressFor(request)), { replace: true });
      if (!form.word.value) form.setWord(event.word);
      results.setStatus(say("Searching from {0}…", event.word), { isBusy: true });
    },
    progress({ text, once }) {
      if (!results.count) showProgress(once ? text : say("Searching…"));
    },
    squares({ squares }) {
      results.add(squares);
      showProgress(say("{0} so far…", results.count));
    },
    end({ outcome, total, message, reason, next_step }) {
      if (outcome === "stopped") {
        results.setStatus(say.plural("Stopped after {n} square", "Stopped after {n} squares", total));
        notices.show("warning", make("p", {}, message));
      } else if (total) {
        results.setStatus(request.best && total === BEST ? say("The best {0} squares", total) : say.plural("{n} square", "{n} squares", total));
      } else {
        results.setStatus(say("No square"));
        notices.show("reason", make("p", {}, sentence(reason)), next_step && stepButton(next_step));
      }
    },
  };

  function stepButton({ text, change: { words, size, ...fields }, example }) {
    function take() {
      if (words) dictionary.change({ words }, { quietly: true });
      changeAndShow({ ...fields, length: null });
    }
    const label = make("span", {}, make("span", {}, text.replace(`: ${example}`, ".")), make("b", {}, say("Search that way"), icon("next")));
    const step = button("step", take, figure(example), label);
    step.title = spoken(example);
    return step;
  }

  function stop() {
    if (!isRunning) return;
    latest.cancel();
    isRunning = false;
    results.setStatus(say.plural("Stopped after {n} square", "Stopped after {n} squares", results.count));
  }

  function onEscape(event) {
    if (event.key === "Escape" && !document.querySelector("dialog[open]")) stop();
  }

  return {
    element,
    // On a phone the keyboard would cover the results.
    focus: () => (found.hidden ? form.word : heading).focus({ preventScroll: true }),
    enter(query) {
      dictionary.follow(query);
      dictionary.onChange = ({ prefer }) => {
        form.drawChooser();
        // Theme words show only in this order.
        change(prefer ? { best: true } : {});
      };
      addEventListener("keydown", onEscape);
      results.grid.start();
      request = readRequest(query);
      form.show(request);
      if (addressFor(request) !== shown) run();
    },
    leave() {
      stop();
      results.grid.stop();
      removeEventListener("keydown", onEscape);
    },
  };
}

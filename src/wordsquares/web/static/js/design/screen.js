import { writeAddress } from "../address.js";
import { say } from "../language.js";
import { OPEN, cellsOf } from "../letters.js";
import { dictionary } from "../lists/dictionary.js";
import { addressWith } from "../square-dialog.js";
import { load, save } from "../store.js";
import { iconButton, radios } from "../ui/controls.js";
import { dim, make, newId } from "../ui/dom.js";
import { advisor } from "./advisor.js";
import { gridEditor } from "./editor.js";
import { History } from "./history.js";
import { designSettings } from "./settings.js";
import { Sketch } from "./sketch.js";

export function designScreen() {
  const stored = load("design");
  const history = new History(Sketch.read(stored.pattern, stored.double === true) ?? Sketch.blank(5, 5, false));
  let isInView = false;

  const editor = gridEditor({ onEdit: edit, onSelect: advise });
  const advice = advisor({
    onPick(places, word, event) {
      edit(history.now.written(places, cellsOf(word)));
      editor.nextWord();
      // A finger would bring up the keyboard over the list.
      if (event.pointerType !== "touch") editor.focus();
    },
    onPreview: (places, word) => editor.suggest(places && history.now.written(places, cellsOf(word))),
  });
  const settings = designSettings({
    current: () => history.now,
    onEdit: edit,
    // The advisor meets the same failure, and says so.
    onFailure(error) {
      if (error.name !== "Refusal") throw error;
    },
  });

  const lettersHelp = say("Space or a second click turns between row and column. Enter goes to the next word.");
  const help = make("p", { class: "note", id: newId() }, lettersHelp);
  editor.element.setAttribute("aria-describedby", help.id);
  const mode = radios(say("What to edit"), [["letters", say("Letters")], ["cells", say("Cells")]], "letters", (value) => {
    editor.setShaping(value === "cells");
    help.textContent = value === "cells" ? say("A click or Space takes a cell out, or puts it back.") : lettersHelp;
  });
  mode.element.firstChild.className = "ws-unseen";
  const undoButton = iconButton("undo", say("Undo"), () => step("undo"));
  const redoButton = iconButton("redo", say("Redo"), () => step("redo"));
  const clearButton = iconButton("trash", say("Clear the letters"), () => edit(history.now.cleared()));
  const tools = make("div", { class: "row tools" }, mode.element, undoButton, redoButton, clearButton);

  const heading = make("h1", { tabindex: -1 }, say("Design your own"));
  const element = make(
    "div",
    {},
    make("div", { class: "intro" }, heading, make("p", {}, say("Type letters anywhere. Every word on offer is proven to lead to a complete square."))),
    make("div", { class: "design" }, settings.element, make("div", { class: "drawing" }, tools, editor.element, help), advice.element),
  );

  function edit(sketch) {
    if (!sketch.equals(history.now)) history.push(sketch);
    draw();
  }

  function step(way) {
    history[way]();
    draw();
  }

  function advise() {
    // Once, after a key has both written a letter and moved on.
    queueMicrotask(() => isInView && advice.update(history.now, editor.selection()));
  }

  function draw() {
    const sketch = history.now;
    const { pattern, double } = sketch;
    editor.show(sketch);
    settings.draw();
    dim(undoButton, !history.canUndo);
    dim(redoButton, !history.canRedo);
    dim(clearButton, pattern === sketch.outline);
    save("design", { pattern, double });
    if (isInView) writeAddress(addressWith("design", pattern, double), { replace: true });
    advise();
  }

  function onkeydown(event) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog[open]")) return;
    // On a Cyrillic layout only the key's place is known.
    const key = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
    if (key !== "Z" && key !== "Y") return;
    event.preventDefault();
    step(key === "Y" || event.shiftKey ? "redo" : "undo");
  }

  return {
    element,
    focus: () => heading.focus({ preventScroll: true }),
    enter(query) {
      isInView = true;
      dictionary.follow(query);
      dictionary.onChange = draw;
      addEventListener("keydown", onkeydown);
      edit(Sketch.read(query.get("pattern"), query.get("double") === "1") ?? history.now);
      // A finished word has nothing to offer.
      if (!history.now.isFull && editor.selection()?.places.every((place) => history.now.at(place) !== OPEN)) editor.nextWord();
    },
    leave() {
      isInView = false;
      advice.stop();
      removeEventListener("keydown", onkeydown);
    },
  };
}

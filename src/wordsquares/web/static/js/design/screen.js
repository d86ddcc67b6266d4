import { isAddressRouted, writeAddress } from "../address.js";
import { say } from "../language.js";
import { OPEN, cellsOf } from "../letters.js";
import { dictionary } from "../lists/dictionary.js";
import { openListDialog } from "../lists/load-dialog.js";
import { edit, watch } from "../records.js";
import { read, save } from "../store.js";
import { button, make } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { noticeBoard, toast } from "../ui/messages.js";
import { advisor } from "./advisor.js";
import { cellChanges, withoutLetters } from "./designs.js";
import { gridEditor } from "./editor.js";
import { OpenDesign, nameOf } from "./open-design.js";
import { designSettings } from "./settings.js";
import { designShelf } from "./shelf.js";
import { designTools } from "./tools.js";

export function designScreen() {
  let [design, sketch, unwatch] = [OpenDesign.last(), null, null];
  const lists = {
    get choice() {
      return design.choice;
    },
    change: (choice) => change(choice),
  };

  const notices = noticeBoard();
  const editor = gridEditor({ onEdit: write, onSelect: advise });
  const advice = advisor({
    onPick(places, word, event) {
      write(sketch.written(places, cellsOf(word)));
      editor.nextWord();
      // A finger would bring up the keyboard over the list.
      if (event.pointerType !== "touch") editor.focus();
    },
    onPreview: (places, word) => editor.suggest(places && sketch.written(places, cellsOf(word))),
  });
  const settings = designSettings({ current: () => design, lists, onChange: change });
  const tools = designTools({ editor, onStep: step, onClear: () => change(withoutLetters(design.fields)), onDouble: () => change({ double: true }) });
  const shelf = designShelf({
    onOpen: (key) => open(new OpenDesign(key, read(key) ?? undefined)),
    onNew: () => open(new OpenDesign()),
    onRename: (name) => change({ name }, { isUndoable: false }),
    onRemove: remove,
  });

  const heading = make("h1", { tabindex: -1 }, say("Design your own"));
  const element = make(
    "div",
    { class: "designer" },
    make("div", { class: "intro" }, make("div", {}, heading, make("p", {}, say("Type letters anywhere. Every word on offer is proven to lead to a complete square."))), shelf.element),
    notices.element,
    make("div", { class: "design" }, settings.element, make("div", { class: "drawing" }, tools.element, editor.element, tools.help), advice.element),
  );

  function change(fields, options) {
    if (!Object.keys(fields).length) return;
    if (!design.change(fields, options)) notices.show("warning", make("p", {}, say("The browser cannot store this design. Bookmark the page to keep it.")));
    draw();
  }

  function write(next) {
    const words = dictionary.listForScript(next.pattern, design.choice);
    if (words) toast(say("The dictionary is now “{0}”.", dictionary.nameOf(words)));
    change({ ...cellChanges(sketch, next), ...(words && { words }) });
  }

  function step(way) {
    design.undoStack[way]();
    draw();
  }

  /** Back returns to the design that was open before. */
  function open(next) {
    design = next;
    if (design.isStored) save("settings", { design: design.key });
    notices.clear();
    writeAddress(design.address);
    draw();
  }

  function remove() {
    if (!design.isStored) return;
    const gone = design;
    const removal = edit({ [gone.key]: null });
    function undo() {
      removal.undo();
      open(gone);
      heading.focus({ preventScroll: true });
    }
    open(OpenDesign.last());
    notices.show("", make("p", {}, say("“{0}” is removed.", nameOf(gone.fields))), button("", undo, icon("undo"), say("Undo")));
  }

  function advise() {
    // Once, after a key has both written a letter and moved on.
    queueMicrotask(() => unwatch && advice.update(sketch, editor.selection(), design.choice));
  }

  function draw() {
    sketch = design.sketch;
    editor.show(sketch);
    settings.draw();
    shelf.draw(design);
    tools.draw(sketch, design.undoStack);
    // The address may already be that of the next screen or design.
    if (unwatch && isAddressRouted()) writeAddress(design.address, { replace: true });
    advise();
  }

  return {
    element,
    focus: () => heading.focus({ preventScroll: true }),
    drop(file) {
      openListDialog(lists, file);
      return true;
    },
    enter(query) {
      design = OpenDesign.addressed(query) ?? OpenDesign.last();
      unwatch ??= watch(draw);
      tools.listen();
      draw();
      // A finished word has nothing to offer.
      if (!sketch.isFull && editor.selection()?.places.every((place) => sketch.at(place) !== OPEN)) editor.nextWord();
    },
    leave() {
      unwatch?.();
      unwatch = null;
      advice.stop();
      tools.stop();
    },
  };
}

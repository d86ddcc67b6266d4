import { say } from "../language.js";
import { field } from "../ui/controls.js";
import { button, fill, make } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { dictionary } from "./dictionary.js";
import { openListDialog } from "./load-dialog.js";
import { ownLists } from "./own-lists.js";

export function removableChip(text, label, onRemove) {
  const chip = button("", onRemove, text, icon("close"));
  chip.title = label;
  chip.setAttribute("aria-label", label);
  return chip;
}

/** The dictionary's menu, and as `extras` the theme list and banned words. `draw` renews both. */
export function dictionaryChooser() {
  const menu = make("select", { onchange: () => dictionary.change({ words: menu.value }) });
  const loadButton = button("quiet", () => openListDialog(), icon("upload"), say("Load my own"));
  const element = field(say("Dictionary"), make("div", { class: "chooser" }, menu, loadButton));
  const extras = make("div", { class: "chips extras" });

  function remove(changes) {
    dictionary.change(changes);
    (extras.querySelector("button") ?? loadButton).focus();
  }

  function draw() {
    const { words, prefer, without } = dictionary.choice;
    const option = ({ id }) => make("option", { value: id }, dictionary.nameOf(id));
    const group = (label, lists) => lists.length > 0 && make("optgroup", { label }, lists.map(option));
    const unknown = !dictionary.entry(words) && option({ id: words });
    fill(menu, group(say("Built in"), dictionary.builtin), group(say("My lists"), ownLists()), unknown);
    menu.value = words;
    const theme = dictionary.nameOf(prefer);
    const unban = (word) => remove({ without: without.filter((each) => each !== word) });
    fill(
      extras,
      prefer && make("span", { class: "note" }, say("Theme words:")),
      prefer && removableChip(theme, say("Stop using the theme words {0}", theme), () => remove({ prefer: null })),
      without.length > 0 && make("span", { class: "note" }, say("Banned:")),
      without.map((word) => removableChip(word, say("Allow {0} again", word), () => unban(word))),
    );
  }

  return { element, extras, draw };
}

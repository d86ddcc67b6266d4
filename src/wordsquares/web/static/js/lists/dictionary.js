// Which words are in use: one choice, shared by all screens.
import { language, say } from "../language.js";
import setup from "../setup.js";
import { arrayOf, isText, load, save } from "../store.js";
import { ownLists } from "./own-lists.js";

const textOrNull = (value) => (isText(value) ? value : null);
const stored = load("dictionary");
let choice = { words: textOrNull(stored.words), prefer: textOrNull(stored.prefer), without: arrayOf(stored.without, isText) };

export const dictionary = {
  builtin: null,
  /** The screen in view sets this to hear of the user's changes. */
  onChange: null,

  setCatalogue({ lists, most_upload_bytes }) {
    this.builtin = lists;
    this.mostBytes = most_upload_bytes;
    for (const name of ["words", "prefer"]) if (!this.entry(choice[name])) choice[name] = null;
  },

  entry(id) {
    return [...this.builtin, ...ownLists()].find((list) => list.id === id);
  },

  isBuiltin(id) {
    return this.builtin.some((list) => list.id === id);
  },

  defaultFor(code) {
    return this.builtin.find((list) => list.language === code)?.id;
  },

  nameOf(id) {
    if (this.isBuiltin(id)) return say(setup.lists[id].title);
    return this.entry(id)?.name ?? say("Missing list");
  },

  /** As an address holds it. Until one is chosen, the dictionary follows the page's language. */
  get choice() {
    return { ...choice, words: choice.words ?? this.defaultFor(language) ?? this.builtin[0].id };
  },

  /** As the server takes it. */
  get question() {
    const { words, prefer, without } = this.choice;
    return { words, prefer: prefer ?? undefined, without_words: without };
  },

  /** Takes the choice from an address that has one, without making it the remembered one. */
  follow(query) {
    if (!query.get("words")) return;
    choice = { words: query.get("words"), prefer: query.get("prefer") || null, without: query.getAll("without") };
  },

  change(changes, { quietly = false } = {}) {
    choice = { ...choice, ...changes };
    save("dictionary", changes);
    if (!quietly) this.onChange?.(changes);
  },

  ban(word) {
    this.change({ without: [...new Set([...choice.without, word])] });
  },

  /** The list to go over to, where the built-in one has no word in the script of `text`. */
  listForScript(text) {
    const { words, prefer } = this.choice;
    if (!this.isBuiltin(words) || prefer) return null;
    const writes = (id) => /\p{L}/u.test(text) && new RegExp(`^[\\p{sc=${setup.lists[id].script}}\\P{L}]+$`, "u").test(text);
    const choices = [this.defaultFor(language), ...this.builtin.map(({ id }) => id)];
    return writes(words) ? null : (choices.find((id) => id && writes(id)) ?? null);
  },
};

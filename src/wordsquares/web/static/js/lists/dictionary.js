// Which words are in use. A choice is `{words, prefer, without}`: the ids of a dictionary and of
// theme words, and the bans of an address. Find and Puzzles share one, and each design has its own.
import { language, say } from "../language.js";
import setup from "../setup.js";
import { load, save } from "../store.js";
import { bannedWords } from "./bans.js";
import { ownLists } from "./own-lists.js";

// In an address, for a request that must not take the remembered theme words.
const NO_THEME = "none";

let choice = {};

export const dictionary = {
  builtin: null,
  /** The screen in view sets this to hear of the user's changes. */
  onChange: null,

  setCatalogue({ lists, most_upload_bytes }) {
    this.builtin = lists;
    this.mostBytes = most_upload_bytes;
    choice = this.remembered;
  },

  get remembered() {
    const { words, prefer } = load("dictionary");
    return { words: this.entry(words)?.id ?? null, prefer: this.entry(prefer)?.id ?? null, without: [] };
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
    const list = this.entry(id);
    if (!list) return say("Missing list");
    const namesakes = ownLists().filter(({ name }) => name === list.name).map((each) => each.id);
    if (namesakes.length < 2) return list.name;
    return say.plural("{0} (version {1}, {n} word)", "{0} (version {1}, {n} words)", list.words, list.name, namesakes.indexOf(id) + 1);
  },

  /** Until one is chosen, the dictionary follows the page's language. */
  get choice() {
    return { ...choice, words: choice.words ?? this.defaultFor(language) ?? this.builtin[0].id };
  },

  /** As the server takes it. */
  questionOf(given) {
    return { words: given.words, prefer: given.prefer ?? undefined, without_words: bannedWords(given) };
  },

  /** As an address holds it. */
  fieldsOf({ words, prefer, without }) {
    const kept = this.remembered;
    return { words, prefer: prefer ?? (kept.prefer && kept.words === words ? NO_THEME : null), without };
  },

  /** An address from before the theme words were chosen does not take them away. */
  addressed(query) {
    const [words, prefer, kept] = [query.get("words"), query.get("prefer"), this.remembered];
    const theme = prefer || (kept.words === words ? kept.prefer : null);
    return { words, prefer: theme === NO_THEME ? null : theme, without: query.getAll("without") };
  },

  /** Takes the choice from an address that has one, without making it the remembered one. */
  follow(query) {
    if (query.get("words")) choice = this.addressed(query);
  },

  change(changes, { quietly = false } = {}) {
    choice = { ...choice, ...changes };
    save("dictionary", { words: choice.words, prefer: choice.prefer });
    if (!quietly) this.onChange?.(changes);
  },

  /** The list to go over to, where the built-in one has no word in the script of `text`. */
  listForScript(text, { words, prefer } = this.choice) {
    if (!this.isBuiltin(words) || prefer) return null;
    const writes = (id) => /\p{L}/u.test(text) && new RegExp(`^[\\p{sc=${setup.lists[id].script}}\\P{L}]+$`, "u").test(text);
    const choices = [this.defaultFor(language), ...this.builtin.map(({ id }) => id)];
    return writes(words) ? null : (choices.find((id) => id && writes(id)) ?? null);
  },
};

import { load, oneOf, save } from "./store.js";
import common from "./texts/common.js";
import design from "./texts/design.js";
import find from "./texts/find.js";
import lists from "./texts/lists.js";
import puzzles from "./texts/puzzles.js";

// In the order of each text's translations.
export const LANGUAGES = { en: "English", ru: "Русский", de: "Deutsch" };
const CODES = Object.keys(LANGUAGES);
const TEXTS = { ...common, ...lists, ...find, ...design, ...puzzles };

const wanted = [load("settings").language, ...navigator.languages.map((tag) => tag.slice(0, 2))];
export let language = oneOf(wanted.find((code) => CODES.includes(code)), CODES);

export function setLanguage(code) {
  language = code;
  save("settings", { language });
}

export const hasText = (key) => Object.hasOwn(TEXTS, key);

/** `{0}` is a value. `{0|square|squares}` is its noun: one, other, or in Russian one, few, many. */
export function say(key, ...values) {
  const text = TEXTS[key][CODES.indexOf(language)];
  return text.replace(/\{(\d)(?:\|([^}]*))?\}/g, (_, index, forms) => {
    const value = values[index];
    if (forms) return plural(value, forms.split("|"));
    return typeof value === "number" ? value.toLocaleString(language) : value;
  });
}

function plural(count, forms) {
  return forms[["one", "few"].indexOf(new Intl.PluralRules(language).select(count))] ?? forms.at(-1);
}

import { speaker } from "/player/speech.js";
import setup from "./setup.js";
import { load, oneOf, save } from "./store.js";

export const LANGUAGES = Object.fromEntries(Object.entries(setup.languages).map(([code, { name }]) => [code, name]));
const CODES = Object.keys(LANGUAGES);

const wanted = [load("settings").language, ...navigator.languages.map((tag) => tag.slice(0, 2))];
export let language = oneOf(wanted.find((code) => CODES.includes(code)), CODES);
export let say = speaker(language, setup.languages[language].texts);

export function setLanguage(code) {
  language = code;
  say = speaker(language, setup.languages[language].texts);
  save("settings", { language });
}

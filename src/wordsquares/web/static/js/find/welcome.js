import { addressOf } from "../address.js";
import { say } from "../language.js";
import { dictionary } from "../lists/dictionary.js";
import { make } from "../ui/dom.js";
import { figure } from "../ui/figure.js";

/** Before the first search: what a word square is, and words to try. */
export function welcome(language) {
  const link = (word) => make("a", { class: "button", href: addressOf("find", { word, words, best: true }) }, word);
  const words = dictionary.defaultFor(language);
  return make(
    "section",
    { class: "welcome" },
    figure(say("PLANT/LOWER/AWARE/NERVE/TREES"), (r, c) => r === 1 || c === 1),
    make(
      "div",
      { class: "stack" },
      make("h2", {}, say("The same across and down")),
      make("p", {}, say("In a word square every row is a word, and the columns spell the same words. Give the first, and see every square that it begins.")),
      make("div", { class: "chips" }, make("span", { class: "note" }, say("Try")), say("HEART PLANT OCEAN").split(" ").map(link)),
    ),
  );
}

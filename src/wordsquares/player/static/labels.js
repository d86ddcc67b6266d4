import { later, speaker } from "./speech.js";
import { TEXTS } from "./texts.js";

export const DIRECTIONS = { both: later("Across and down"), across: later("Across"), down: later("Down"), diagonal: later("Diagonals") };
export const STANDINGS = { done: later("Solved"), begun: later("Begun") };

/** A function from an English text and its values to a label; in English for any other language. */
export function labelsIn(language) {
  const known = Object.hasOwn(TEXTS, language) ? language : Object.keys(TEXTS)[0];
  return speaker(known, TEXTS[known]);
}

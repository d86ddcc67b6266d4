// The search takes a word that is typed in full as it is, so a slip in one would pass unseen.
import { ask } from "../api.js";
import { GAP, OPEN, rowsOf } from "../letters.js";

const known = new Map();

/** A word is in the list if it is offered for a lone row that has all but its last letter. */
async function isListed(letters, { words, prefer }, signal) {
  const word = letters.join("");
  const key = JSON.stringify([word, words, prefer]);
  if (!known.has(key)) {
    const pattern = `${letters.slice(0, -1).join("")}${OPEN}/${GAP.repeat(letters.length)}`;
    const answer = await ask("design", { body: { words, prefer, pattern, double: true, page: 200 }, signal });
    known.set(key, answer.words.includes(word) || answer.next !== null);
  }
  return known.get(key);
}

/** The finished words of a design answer that the question's dictionary lacks. */
export async function unlistedWords({ pattern, runs }, question, signal) {
  const rows = rowsOf(pattern);
  const unlisted = new Set();
  for (const { places } of runs) {
    const letters = places.map(([r, c]) => rows[r][c]);
    if (!letters.includes(OPEN) && !(await isListed(letters, question, signal))) unlisted.add(letters.join(""));
  }
  return [...unlisted];
}

// The user's puzzles. An entry is `{record, origin}`: the puzzle as a file holds it, and for one
// made here, the lists that it came from.
import { ask } from "../api.js";
import setup from "../setup.js";
import { arrayOf, isText, load, save } from "../store.js";

export const KINDS = Object.keys(setup.kinds);
export const GRADES = Object.keys(setup.grades);
export const MOST_PUZZLES = setup.mostPuzzles;

// The server checks the rest, and names the puzzle that it cannot read.
const isEntry = (entry) => KINDS.includes(entry?.record?.kind) && ["id", "pattern", "solution"].every((name) => isText(entry.record[name]));

export const loadEntries = () => arrayOf(load("puzzles").entries, isEntry);

/** Says whether they will outlive the page. */
export const saveEntries = (entries) => save("puzzles", { entries });

export const recordsOf = (entries) => entries.map(({ record }) => record);

/** What the player takes, for each entry. */
export async function playerData(entries, signal) {
  const file = JSON.stringify({ format: "wordsquares-puzzles", version: 1, puzzles: recordsOf(entries) });
  const { puzzles } = await ask("puzzles/open", { file, signal });
  return puzzles.map((puzzle) => puzzle.player_data);
}

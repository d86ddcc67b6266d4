// The user's puzzles, a stored record each. It has `record`, the puzzle as a file holds it;
// `origin`, the lists that it was made from; and a field for each clue that the user has edited.
import { ask } from "../api.js";
import { recordsOfKind } from "../records.js";
import setup from "../setup.js";
import { isText } from "../store.js";

export const KINDS = Object.keys(setup.kinds);
export const GRADES = Object.keys(setup.grades);
export const MOST_PUZZLES = setup.mostPuzzles;

// The server checks the rest, and names the puzzle that it cannot read.
const isEntry = (entry) => KINDS.includes(entry?.record?.kind) && ["id", "pattern", "solution"].every((name) => isText(entry.record[name]));

export const keyOf = (record) => `puzzle:${record.id}`;

export const clueField = (clue) => `clue ${clue?.number} ${clue?.direction}`;

/** An entry's `record` has the edited clues, and `unedited` is the one in store. */
function withEdits(fields) {
  const { key, place, origin, record } = fields;
  const edited = (clue) => (isText(fields[clueField(clue)]) ? { ...clue, text: fields[clueField(clue)] } : clue);
  return {
    key,
    place,
    origin,
    unedited: record,
    record: Array.isArray(record.clues) ? { ...record, clues: record.clues.map(edited) } : record,
  };
}

export const loadEntries = () => recordsOfKind("puzzle").filter(isEntry).map(withEdits);

const SAME_IN_ALL_VERSIONS = ["solution", "kind", "double", "diagonals", "palindromic"];

/** A clue may take a word out of the grid. That changes the id, but it is still the same puzzle. */
function isVersionOf(record, other) {
  if (record.id === other.id) return true;
  return setup.kinds[record.kind].hasClues && SAME_IN_ALL_VERSIONS.every((name) => record[name] === other[name]);
}

export function entryFor(record, entries) {
  const key = keyOf(record);
  return entries.find((each) => each.key === key || isVersionOf(record, each.record));
}

export const recordsOf = (entries) => entries.map(({ record }) => record);

/** What the player takes, for each entry. */
export async function playerData(entries, signal) {
  const file = JSON.stringify({ format: "wordsquares-puzzles", version: 1, puzzles: recordsOf(entries) });
  const { puzzles } = await ask("puzzles/open", { file, signal });
  return puzzles.map((puzzle) => puzzle.player_data);
}

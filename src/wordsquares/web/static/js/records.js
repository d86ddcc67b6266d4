// The user's work as separate records, named KIND:ID and shared by all tabs.
// An edit writes only the fields that it changes, and its undo reverses only those.
import { drop, namesStarting, read, write } from "./store.js";

// Another tab's batch of puzzles comes as an event for each.
const GATHER_MS = 30;

const listeners = new Set();
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

let [lastPlace, editsMade, isGathering] = [0, 0, false];

/** A number that puts a new record after the others, whichever tab made those. */
export function nextPlace() {
  lastPlace = Math.max(Date.now(), lastPlace + 1);
  return lastPlace;
}

/** In the order of their `place`. Each has its `key`, and whoever uses a field checks it. */
export function recordsOfKind(kind) {
  const records = namesStarting(`${kind}:`).flatMap((key) => {
    const fields = read(key);
    return fields ? [{ ...fields, key }] : [];
  });
  return records.sort((a, b) => a.place - b.place || (a.key < b.key ? -1 : 1));
}

/**
 * `changes` has, for each record's key, its new fields, or null to remove it. A field that is
 * undefined is taken out. The result's `undo()` is an edit too, so that it can be undone in turn.
 */
export function edit(changes) {
  const steps = Object.entries(changes).map(([key, fields]) => {
    const before = read(key);
    const after = fields && { ...before, ...fields };
    return { key, before, after };
  });
  // Removals go first, to make room.
  for (const { key, after } of steps) if (!after) drop(key);
  const kept = steps.map(({ key, after }) => !after || write(key, after));
  for (const listener of [...listeners]) listener();
  return {
    /** Whether it will outlive the page. */
    isKept: kept.every(Boolean),
    /** A later edit in this tab has a greater one. */
    number: ++editsMade,
    undo() {
      const reversals = steps.map(reversal);
      const undone = edit(Object.assign({}, ...reversals.map((each) => each.changes)));
      return { ...undone, isWhole: reversals.every((each) => each.isWhole) };
    },
  };
}

function fieldsThatDiffer(a, b) {
  const names = Object.keys({ ...a, ...b }).filter((name) => name !== "version");
  return names.filter((name) => !isSame(a[name], b[name]));
}

/** What takes a step back, but for whatever has been changed again since. */
function reversal({ key, before, after }) {
  const now = read(key);
  const nothing = (isWhole) => ({ changes: {}, isWhole });
  if (!after) return now || !before ? nothing(true) : { changes: { [key]: before }, isWhole: true };
  if (!now) return nothing(!before);
  const changedSince = fieldsThatDiffer(after, now);
  if (!before) {
    return changedSince.length ? nothing(false) : { changes: { [key]: null }, isWhole: true };
  }
  const written = fieldsThatDiffer(before, after);
  const untouched = written.filter((name) => !changedSince.includes(name));
  const fields = Object.fromEntries(untouched.map((name) => [name, before[name]]));
  return { changes: { [key]: fields }, isWhole: untouched.length === written.length };
}

/** `listener()` follows every edit, here or in another tab. Returns a function that ends that. */
export function watch(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

addEventListener("storage", () => {
  if (isGathering) return;
  isGathering = true;
  setTimeout(() => {
    isGathering = false;
    for (const listener of [...listeners]) listener();
  }, GATHER_MS);
});

// Small records in localStorage. Every later release must still read version 1.
const VERSION = 1;

// What could not be stored lasts as long as the page.
const unstored = new Map();

const keyOf = (name) => `wordsquares:app:${name}`;

function stored(name) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)));
  } catch {
    return null;
  }
}

/** The record as it was found, or null: whoever uses a field checks it. */
export function read(name) {
  const record = unstored.get(name) ?? stored(name);
  return record?.version === VERSION ? record : null;
}

export const load = (name) => read(name) ?? {};

/** Keeps a record for as long as the page lasts. */
export function hold(name, fields) {
  unstored.set(name, { ...fields, version: VERSION });
}

/** Replaces the record, and says whether it will outlive the page. */
export function write(name, fields) {
  hold(name, fields);
  if (stored(name)?.version > VERSION) return false; // A later release's record is not ours.
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(unstored.get(name)));
  } catch {
    return false;
  }
  unstored.delete(name);
  return true;
}

/** Adds `fields` to the record, and says whether it will outlive the page. */
export const save = (name, fields) => write(name, { ...load(name), ...fields });

export function drop(name) {
  unstored.delete(name);
  if (stored(name)?.version === VERSION) localStorage.removeItem(keyOf(name));
}

export function namesStarting(start) {
  let names = [];
  try {
    names = Object.keys(localStorage)
      .filter((key) => key.startsWith(keyOf(start)))
      .map((key) => key.slice(keyOf("").length));
  } catch {
    // Blocked: there is only what this page holds.
  }
  return [...new Set([...names, ...unstored.keys()])].filter((name) => name.startsWith(start));
}

/** Whether the record's last change lasts only as long as the page. */
export const isUnstored = (name) => unstored.has(name);

/** Whether any record of this kind lasts only as long as the page. */
export const hasUnstored = (kind) => [...unstored.keys()].some((name) => name.startsWith(`${kind}:`));

/** `value` if it is among `choices`, else the first of them. */
export const oneOf = (value, choices) => (choices.includes(value) ? value : choices[0]);

export const arrayOf = (value, isGood) => (Array.isArray(value) ? value.filter(isGood) : []);

export const isText = (value) => typeof value === "string";

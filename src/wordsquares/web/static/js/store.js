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

/** The record as it was found: whoever uses a field checks it. */
export function load(name) {
  const record = unstored.get(name) ?? stored(name);
  return record?.version === VERSION ? record : {};
}

/** Adds `fields` to the record, and says whether it will outlive the page. */
export function save(name, fields) {
  const record = { ...load(name), ...fields, version: VERSION };
  unstored.set(name, record);
  if (stored(name)?.version > VERSION) return false; // A later release's record is not ours.
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(record));
  } catch {
    return false;
  }
  unstored.delete(name);
  return true;
}

/** `value` if it is among `choices`, else the first of them. */
export const oneOf = (value, choices) => (choices.includes(value) ? value : choices[0]);

export const arrayOf = (value, isGood) => (Array.isArray(value) ? value.filter(isGood) : []);

export const isText = (value) => typeof value === "string";

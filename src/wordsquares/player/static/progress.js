// Saved play. Every later release must still read version 1.
const VERSION = 1;

// What could not be stored lasts as long as the page.
const unstored = new Map();

const keyOf = (id) => `wordsquares:progress:${id}`;

function stored(id) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(id)));
  } catch {
    return null;
  }
}

/** The record as it was found: whoever uses a field checks it. */
export function loadProgress(id) {
  const record = unstored.get(id) ?? stored(id);
  return record?.version === VERSION ? record : {};
}

export function saveProgress(id, fields) {
  const record = structuredClone({ version: VERSION, ...fields });
  unstored.set(id, record);
  if (stored(id)?.version > VERSION) return; // A later release's record is not ours to replace.
  try {
    localStorage.setItem(keyOf(id), JSON.stringify(record));
    unstored.delete(id);
  } catch {
    // Blocked or full: play goes on.
  }
}

/** `listener()` follows another tab's move in this puzzle. Returns a function that ends that. */
export function watchProgress(id, listener) {
  const onStorage = (event) => event.key === keyOf(id) && listener();
  addEventListener("storage", onStorage);
  return () => removeEventListener("storage", onStorage);
}

/** "done", "begun" or null. */
export function standing(id) {
  const { solved, letters, pieces } = loadProgress(id);
  if (solved === true) return "done";
  return [letters, pieces].flat().some(Boolean) ? "begun" : null;
}

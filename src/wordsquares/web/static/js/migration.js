// The first release kept all bans, lists and puzzles, and one design, in a record each.
// They become separate records before any screen reads them.

import { fieldsOf } from "./design/designs.js";
import { Sketch } from "./design/sketch.js";
import { dictionary } from "./lists/dictionary.js";
import { nextPlace } from "./records.js";
import { arrayOf, drop, hold, isText, read, write } from "./store.js";

const isEntry = (entry) => isText(entry?.record?.id);
const isList = (list) => isText(list?.id);

// Each gives the new records of an old one, as pairs of key and fields.
const SPLITS = {
  puzzles: ({ entries }) =>
    arrayOf(entries, isEntry).map((entry) => [`puzzle:${entry.record.id}`, entry]),
  lists: ({ lists }) => arrayOf(lists, isList).map((list) => [`list:${list.id}`, list]),
  design({ pattern, double }) {
    const sketch = Sketch.read(pattern, double === true);
    if (!sketch) return [];
    // It shared the other screens' lists. They have been split by now.
    const { words, prefer } = dictionary.choiceForScript(sketch.pattern);
    return [[`design:${nextPlace().toString(36)}`, { ...fieldsOf(sketch), words, prefer }]];
  },
  dictionary: ({ without }) => arrayOf(without, isText).map((word) => [`ban:${word}`, { word }]),
};

/** The built-in lists must be known. */
export function migrate() {
  for (const [name, split] of Object.entries(SPLITS)) {
    const old = read(name);
    const records = old ? split(old) : [];
    if (!records.length) continue;
    const fresh = records
      .filter(([key]) => !read(key))
      .map(([key, fields]) => [key, { ...fields, place: nextPlace() }]);
    // The old record goes first, since the browser may have no room for both.
    if (name === "dictionary") write(name, { ...old, without: undefined });
    else drop(name);
    if (fresh.every(([key, fields]) => write(key, fields))) continue;
    // They do not fit. The old record stays, and the new ones last as long as the page.
    for (const [key] of fresh) drop(key);
    write(name, old);
    for (const [key, fields] of fresh) hold(key, fields);
  }
}

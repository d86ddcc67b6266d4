// The user's lists. The server forgets them when it stops, so the browser keeps their bytes.
import { Refusal, ask, hooks } from "../api.js";
import { say } from "../language.js";
import { arrayOf, isText, load, save } from "../store.js";
import * as shelf from "./shelf.js";

const VERSION = 1;

// A source is `{name, bytes, encoding, column, phrases}`.
const sources = new Map();

export function ownLists() {
  return arrayOf(load("lists").lists, (list) => isText(list?.id) && isText(list.name));
}

export function upload({ name, bytes, encoding, column, phrases }, signal) {
  return ask("lists", { file: bytes, query: { name: name.slice(-200), encoding, column, phrases }, signal });
}

export async function sourceOf(id) {
  const source = sources.get(id) ?? (await shelf.take(id));
  if (source?.version === VERSION && isText(source.name) && source.bytes instanceof ArrayBuffer) return source;
  throw new Refusal({ code: "unknown_list", message: say("That word list is not stored in this browser. Load it again, or choose another dictionary.") });
}

/** Says whether the list will outlive the page. */
export async function remember({ id, name, language, words }, source) {
  sources.set(id, { ...source, version: VERSION });
  const isKept = await shelf.put(id, sources.get(id));
  const others = ownLists().filter((list) => list.id !== id);
  return save("lists", { lists: [...others, { id, name, language, words }] }) && isKept;
}

export function forget(id) {
  sources.delete(id);
  save("lists", { lists: ownLists().filter((list) => list.id !== id) });
  shelf.drop(id);
}

hooks.restoreList = async (id) => upload(await sourceOf(id));

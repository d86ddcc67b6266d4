// Banned words. They hold in every tab, on every screen and in every dictionary.
import { edit, nextPlace, recordsOfKind } from "../records.js";
import { isText } from "../store.js";

/** Those in store, and those that the address of a `choice` of dictionary adds. */
export function bannedWords({ without = [] }) {
  const stored = recordsOfKind("ban").map(({ word }) => word);
  return [...new Set([...stored.filter(isText), ...without])];
}

export const ban = (word) => edit({ [`ban:${word}`]: { word, place: nextPlace() } });

export const allow = (word) => edit({ [`ban:${word}`]: null });

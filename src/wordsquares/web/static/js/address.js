// The address holds the screen and its request: /#find?word=HEART&list=en

import { GAP } from "./letters.js";

let routed = null;

/** A link or Back changes the address a moment before the screens hear of it. */
export const isAddressRouted = () => routed === location.hash;

export function markRouted() {
  routed = location.hash;
}

export const patternField = (line) => line?.replaceAll(GAP, "_");

export function readAddress(hash = location.hash) {
  const [, screen, query] = hash.match(/^#?([^?]*)\??(.*)$/s);
  return { screen, query: new URLSearchParams(query) };
}

/** An array repeats its name, and an empty value is left out. */
export function addressOf(screen, fields = {}) {
  const query = new URLSearchParams();
  for (const [name, values] of Object.entries(fields)) {
    for (const value of [values].flat()) if (value) query.append(name, value === true ? 1 : value);
  }
  return `#${screen}?${query}`.replace(/\?$/, "").replaceAll("%2F", "/");
}

/** Records what the screen already shows. With `replace`, Back does not return to the old one. */
export function writeAddress(address, { replace = false } = {}) {
  if (address === location.hash) return;
  try {
    history[replace ? "replaceState" : "pushState"](null, "", address);
  } catch {
    // Safari limits how often the address may change.
  }
  markRouted();
  dispatchEvent(new Event("addresswritten"));
}

/** Opens another screen, as a link would. */
export function go(screen, fields) {
  location.hash = addressOf(screen, fields);
}

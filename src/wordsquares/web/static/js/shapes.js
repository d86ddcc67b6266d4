import { ask } from "./api.js";

const known = new Map();

/** The pattern of each shape that comes in this size, by name. */
export async function shapesOfSize(size) {
  if (!known.has(size)) {
    const shapes = await ask("shapes", { query: { size } });
    known.set(size, Object.fromEntries(shapes.map(({ name, pattern }) => [name, pattern])));
  }
  return known.get(size);
}

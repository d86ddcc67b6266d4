// The user's designs. A record has a field for each letter and each missing cell. They stay in it
// while a smaller size, a gap or a mirror cell hides them, so going back brings them back.
import { cellsOf, GAP, isLetter, OPEN } from "../letters.js";
import { recordsOfKind } from "../records.js";
import { isText } from "../store.js";
import { LARGEST, Sketch, SMALLEST } from "./sketch.js";

const letterField = (place) => `letter ${place}`;
const gapField = (place) => `gap ${place}`;
const isSide = (n) => Number.isInteger(n) && n >= SMALLEST && n <= LARGEST;

export const isDesign = (fields) => isSide(fields?.height) && isSide(fields.width);

export const storedDesigns = () => recordsOfKind("design").filter(isDesign);

export function sketchOf(fields) {
  const { height, width, double } = fields;
  function cell(place) {
    const letter = fields[letterField(place)];
    if (fields[gapField(place)] || (!double && fields[gapField(place.toReversed())])) return GAP;
    return isText(letter) && isLetter(letter) ? cellsOf(letter)[0] : OPEN;
  }
  const blank = Sketch.blank(height, double ? width : height, true);
  const sketch = blank.written(blank.places, blank.places.map(cell));
  return double ? sketch : sketch.single();
}

export function fieldsOf(sketch) {
  const { height, width, double } = sketch;
  return { height, width, double, ...cellChanges(Sketch.blank(height, width, double), sketch) };
}

/** The fields of just the cells in which two sketches of one size differ. */
export function cellChanges(before, after) {
  const fields = {};
  for (const place of after.places) {
    const [was, is] = [before.at(place), after.at(place)];
    if (was === is) continue;
    if (was === GAP || is === GAP) fields[gapField(place)] = is === GAP || undefined;
    else fields[letterField(place)] = is === OPEN ? undefined : is;
  }
  return fields;
}

function without(kind, fields) {
  const names = Object.keys(fields).filter((name) => name.startsWith(`${kind} `));
  return Object.fromEntries(names.map((name) => [name, undefined]));
}

export const withoutLetters = (fields) => without("letter", fields);

/** The changes that give a design the size and the missing cells of an empty sketch. */
export function reshaped(fields, outline) {
  return { ...without("gap", fields), ...fieldsOf(outline), double: fields.double };
}

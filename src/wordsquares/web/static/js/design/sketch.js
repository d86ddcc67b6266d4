import { GAP, OPEN, isLetter, lineOf, rowsOf, upper } from "../letters.js";
import setup from "../setup.js";

export const [SMALLEST, LARGEST] = [2, setup.largestSide];
export const STEPS = { across: [0, 1], down: [1, 0] };

/** The grid being designed. It never changes: an edit gives a new one. A place is `[row, column]`. */
export class Sketch {
  constructor(rows, double) {
    this.rows = rows;
    this.double = double;
    this.pattern = lineOf(rows);
  }

  static blank(height, width, double) {
    return new Sketch(Array.from({ length: height }, () => Array(width).fill(OPEN)), double || height !== width);
  }

  /** From an address or a stored record, or null if that is damaged. */
  static read(pattern, double) {
    if (typeof pattern !== "string") return null;
    const rows = rowsOf(upper(pattern.replaceAll("_", GAP)));
    const fits = (side) => side >= SMALLEST && side <= LARGEST;
    const isRow = (row) => row.length === rows[0].length && row.every((x) => x === OPEN || x === GAP || isLetter(x));
    if (!fits(rows.length) || !fits(rows[0].length) || !rows.every(isRow)) return null;
    return double || rows.length !== rows[0].length ? new Sketch(rows, true) : new Sketch(rows, false).single();
  }

  get height() {
    return this.rows.length;
  }

  get width() {
    return this.rows[0].length;
  }

  get places() {
    return this.rows.flatMap((row, r) => row.map((_, c) => [r, c]));
  }

  get outline() {
    return this.cleared().pattern;
  }

  get isFull() {
    return !this.pattern.includes(OPEN);
  }

  at([r, c]) {
    return this.rows[r]?.[c];
  }

  isCell(place) {
    return (this.at(place) ?? GAP) !== GAP;
  }

  equals(other) {
    return this.pattern === other.pattern && this.double === other.double;
  }

  /** Writes a letter, OPEN or GAP at each place, and in a single square at its mirror too. */
  written(places, cells) {
    const rows = this.rows.map((row) => [...row]);
    places.forEach(([r, c], i) => {
      rows[r][c] = cells[i];
      if (!this.double) rows[c][r] = cells[i];
    });
    return new Sketch(rows, this.double);
  }

  #mapped(change, double = this.double) {
    return new Sketch(this.rows.map((row, r) => row.map((cell, c) => change(cell, r, c))), double);
  }

  cleared() {
    return this.#mapped((cell) => (cell === GAP ? GAP : OPEN));
  }

  /** Where a place and its mirror differ, the upper one wins unless it is empty. */
  single() {
    return this.#mapped((_, r, c) => {
      const [upperCell, lowerCell] = r < c ? [this.rows[r][c], this.rows[c][r]] : [this.rows[c][r], this.rows[r][c]];
      return upperCell === OPEN ? lowerCell : upperCell;
    }, false);
  }

  /** The unbroken line of cells through `place`. */
  run(place, direction) {
    if (!this.isCell(place)) return [];
    const [dr, dc] = STEPS[direction];
    let [r, c] = place;
    while (this.isCell([r - dr, c - dc])) [r, c] = [r - dr, c - dc];
    const places = [];
    for (; this.isCell([r, c]); [r, c] = [r + dr, c + dc]) places.push([r, c]);
    return places;
  }
}

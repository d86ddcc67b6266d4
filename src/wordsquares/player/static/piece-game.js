import { Figure } from "./figure.js";

/** Play in which pieces are laid. A piece's corner is the top left of its bounding box. */
export class PieceGame extends Figure {
  constructor(data) {
    super(data);
    this.restore({});
  }

  restore({ pieces }) {
    this.corners = this.data.pieces.map(() => null);
    this.covers = new Map(); // From a place to its piece, and which tile of it.
    this.held = null; // The piece and tile that the solver has chosen.
    this.wrong.clear();
    this.data.pieces.forEach((_, piece) => {
      const corner = pieces?.[piece];
      const usable = Array.isArray(corner) && corner.length === 2 && corner.every(Number.isInteger);
      if (usable) this.lay(piece, corner);
    });
  }

  /** Like `restore`, but the chosen piece stays chosen. */
  absorb(record) {
    const { held } = this;
    this.restore(record);
    this.held = held;
  }

  get record() {
    return { pieces: [...this.corners] };
  }

  isFixed(place) {
    return this.data.given.includes(place);
  }

  letter(place) {
    if (this.isFixed(place)) return this.answer(place);
    const cover = this.covers.get(place);
    return cover ? this.data.pieces[cover.piece][cover.tile][2] : "";
  }

  moveTo(place) {
    this.cursor = place;
  }

  /** The places that the piece would cover, or null if it does not fit. */
  footprint(piece, [top, left]) {
    const places = this.data.pieces[piece].map(([r, c]) => this.at(top + r, left + c));
    return places.every((place) => this.open.includes(place)) ? places : null;
  }

  cornerFor({ piece, tile }, place) {
    const [r, c] = this.data.pieces[piece][tile];
    const [row, column] = this.positions[place];
    return [row - r, column - c];
  }

  lift(piece) {
    this.corners[piece] = null;
    for (const [place, cover] of this.covers) {
      if (cover.piece !== piece) continue;
      this.covers.delete(place);
      this.wrong.delete(place);
    }
  }

  erase(place) {
    if (this.covers.has(place)) this.lift(this.covers.get(place).piece);
  }

  /** Pieces in the way go back to the tray. */
  lay(piece, corner) {
    const places = this.footprint(piece, corner);
    if (!places) return null;
    this.lift(piece);
    places.forEach((place) => this.erase(place));
    places.forEach((place, tile) => this.covers.set(place, { piece, tile }));
    this.corners[piece] = corner;
    this.held = null;
    return places;
  }

  /** Does the next step, and returns its reason and places. Equal pieces stand for each other. */
  takeHint(say) {
    const { pieces, hints } = this.data;
    const twins = (step) => [...pieces.keys()].filter((i) => `${pieces[i]}` === `${pieces[step.piece]}`);
    const doneBy = (step) => twins(step).find((i) => `${this.corners[i]}` === `${step.at}`);
    const settled = hints.map(doneBy);
    const step = hints[settled.indexOf(undefined)];
    const places = this.lay(twins(step).find((i) => !settled.includes(i)), step.at);
    return { text: step.text ?? say("The piece now lies at row {0}, column {1}.", ...this.address(places[0])), places };
  }
}

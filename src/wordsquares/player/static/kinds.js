// Written by tools/catalogues.py. Do not edit.
import { crosswordPlay } from "./crossword.js";
import { gridPlay } from "./grid.js";
import { jigsawPlay } from "./jigsaw.js";
import { fillInPlay } from "./fill-in.js";

export const KINDS = { "crossword": crosswordPlay, "grid": gridPlay, "jigsaw": jigsawPlay, "fill-in": fillInPlay };

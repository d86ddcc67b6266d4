import { say } from "../language.js";
import { GAP } from "../letters.js";
import { dictionaryChooser } from "../lists/chooser.js";
import setup from "../setup.js";
import { shapesOfSize } from "../shapes.js";
import { field, radios, range, select } from "../ui/controls.js";
import { fill, make } from "../ui/dom.js";
import { figure } from "../ui/figure.js";
import { reshaped } from "./designs.js";
import { LARGEST, SMALLEST, Sketch } from "./sketch.js";

// Every shape comes in this size.
const USUAL = 5;
const [PLAIN] = Object.keys(setup.shapes);

/** Each shape's pattern by name. One that does not come in this size has the nearest that it does. */
async function shapesNear(size) {
  return Object.assign({}, await shapesOfSize(USUAL), await shapesOfSize(size | 1), await shapesOfSize(size));
}

// The advisor meets the same failure, and says so.
function onFailure(error) {
  if (error.name !== "Refusal") throw error;
}

/** Shape, size, single or double, and the dictionary. `current()` gives the open design. */
export function designSettings({ current, lists, onChange }) {
  const sides = range(SMALLEST, LARGEST).map((n) => [n, n]);
  const [height, width] = [select(sides, USUAL, resize), select(sides, USUAL, resize)];
  const [heightField, widthField] = [field(say("Size"), height), field(say("Columns"), width)];
  const kindChoices = [[false, say("Single")], [true, say("Double")]];
  const kind = radios(say("Kind of square"), kindChoices, false, (double) => onChange({ double }));
  const kindHelp = make("p", { class: "note" });
  const shapeBox = make("div");
  const chooser = dictionaryChooser(lists);
  let shapes = null;

  function reshape(pattern, shape) {
    onChange({ ...reshaped(current().fields, Sketch.read(pattern, true)), shape });
  }

  async function setShape(name) {
    const patterns = await shapesNear(current().sketch.height).catch(onFailure);
    if (patterns) reshape(patterns[name], name);
  }

  /** A named shape returns at each size that it comes in. Any other figure keeps its cells. */
  async function resize(event) {
    const [{ fields, sketch }, side] = [current(), +event.target.value];
    const named = fields.shape ?? (sketch.outline.includes(GAP) ? shapes?.value : undefined);
    const shape = named === PLAIN ? undefined : named;
    if (event.target === width) {
      return onChange({ width: side, shape: side === sketch.height ? shape : undefined });
    }
    const pattern = shape && (await shapesOfSize(side).catch(onFailure))?.[shape];
    if (pattern) return reshape(pattern, shape);
    const staysSquare = !sketch.double && fields.width === fields.height;
    onChange({ height: side, shape, ...(staysSquare && { width: side }) });
  }

  async function drawShapes() {
    const patterns = await shapesNear(current().sketch.height);
    const usual = await shapesOfSize(USUAL);
    if (!shapes) {
      const choices = Object.entries(usual).map(([name, pattern]) => [name, figure(pattern), say(setup.shapes[name])]);
      shapes = radios(say("Shape"), choices, null, setShape, "tiles shapes");
      fill(shapeBox, shapes.element);
    }
    const { fields, sketch } = current();
    // In a small size, two shapes may be the same.
    shapes.value = [fields.shape, ...Object.keys(patterns)].find((name) => patterns[name] === sketch.outline);
  }

  const element = make(
    "details",
    { class: "card design-settings", open: matchMedia("(min-width: 70rem)").matches ? "" : null },
    make("summary", {}, say("Shape and dictionary")),
    make(
      "div",
      { class: "stack" },
      shapeBox,
      make("div", { class: "sides" }, heightField, widthField),
      make("div", {}, kind.element, kindHelp),
      make("div", {}, chooser.element, chooser.extras),
    ),
  );
  return {
    element,
    draw() {
      const { sketch } = current();
      [height.value, width.value, kind.value] = [sketch.height, sketch.width, sketch.double];
      widthField.hidden = !sketch.double;
      heightField.firstChild.textContent = sketch.double ? say("Rows") : say("Size");
      kindHelp.textContent = sketch.double ? say("Other words down than across.") : say("The same words across and down.");
      chooser.draw();
      drawShapes().catch(onFailure);
    },
  };
}

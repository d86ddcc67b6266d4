import { ask } from "../api.js";
import { say } from "../language.js";
import { dictionaryChooser } from "../lists/chooser.js";
import setup from "../setup.js";
import { field, radios, range, select } from "../ui/controls.js";
import { fill, make } from "../ui/dom.js";
import { figure } from "../ui/figure.js";
import { LARGEST, SMALLEST, Sketch } from "./sketch.js";

// Every shape comes in this size.
const USUAL = 5;

const known = new Map();

/** Each shape's pattern by name. One that does not come in this size has the nearest that it does. */
async function shapesNear(size) {
  const sizes = [USUAL, size | 1, size];
  for (const each of sizes) if (!known.has(each)) known.set(each, await ask("shapes", { query: { size: each } }));
  return Object.fromEntries(sizes.flatMap((each) => known.get(each).map(({ name, pattern }) => [name, pattern])));
}

/** Shape, size, single or double, and the dictionary. `current()` gives the sketch. */
export function designSettings({ current, onEdit, onFailure }) {
  const sides = range(SMALLEST, LARGEST).map((n) => [n, n]);
  const [height, width] = [select(sides, USUAL, resize), select(sides, USUAL, resize)];
  const [heightField, widthField] = [field(say("Size"), height), field(say("Columns"), width)];
  const kindChoices = [[false, say("Single")], [true, say("Double")]];
  const kind = radios(say("Kind of square"), kindChoices, false, setDouble);
  const kindHelp = make("p", { class: "note" });
  const shapeBox = make("div");
  const chooser = dictionaryChooser();
  let [shapes, wanted] = [null, null];

  const redraw = (outline) => onEdit(outline.letteredAs(current()));

  function setDouble(double) {
    const { rows, height: side } = current();
    if (double) onEdit(new Sketch(rows, true));
    else if (current().width === side) onEdit(current().single());
    else redraw(Sketch.blank(side, side, false));
  }

  async function setShape(name) {
    wanted = name;
    const patterns = await shapesNear(current().height).catch(onFailure);
    if (patterns) redraw(Sketch.read(patterns[name], current().double));
  }

  /** The shape is kept where it comes in the new size. */
  async function resize(event) {
    const { double, height: oldHeight, width: oldWidth } = current();
    const rows = +height.value;
    const staysSquare = !double || (event.target === height && oldHeight === oldWidth && shapes?.value !== "square");
    const columns = staysSquare ? rows : +width.value;
    const name = rows === columns && shapes?.value;
    const patterns = name && name !== "square" && (await shapesNear(rows).catch(onFailure));
    if (+height.value !== rows) return;
    const shaped = patterns && Sketch.read(patterns[name], double);
    redraw(shaped?.height === rows ? shaped : Sketch.blank(rows, columns, double));
  }

  async function drawShapes() {
    const patterns = await shapesNear(current().height);
    if (!shapes) {
      const choices = known.get(USUAL).map(({ name, pattern }) => [name, figure(pattern), say(setup.shapes[name])]);
      shapes = radios(say("Shape"), choices, null, setShape, "tiles shapes");
      fill(shapeBox, shapes.element);
    }
    // In a small size, two shapes may be the same.
    shapes.value = [wanted, ...Object.keys(patterns)].find((name) => patterns[name] === current().outline);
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
      const sketch = current();
      [height.value, width.value, kind.value] = [sketch.height, sketch.width, sketch.double];
      widthField.hidden = !sketch.double;
      heightField.firstChild.textContent = sketch.double ? say("Rows") : say("Size");
      kindHelp.textContent = sketch.double ? say("Other words down than across.") : say("The same words across and down.");
      chooser.draw();
      drawShapes().catch(onFailure);
    },
  };
}

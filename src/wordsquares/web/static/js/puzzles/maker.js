import { say } from "../language.js";
import { spoken } from "../letters.js";
import { dictionaryChooser } from "../lists/chooser.js";
import { load, oneOf, save } from "../store.js";
import { field, radios, range, select } from "../ui/controls.js";
import { button, dim, fill, make } from "../ui/dom.js";
import { figure } from "../ui/figure.js";
import { GRADES, KINDS } from "./collection.js";

const SIZES = range(3, 8).map(String);
const MOST_MADE = 400;

/** The form. `onMake` gets its part of the server's question. */
export function makerForm({ onMake, onLeaveSquare }) {
  const stored = load("maker");
  const choices = KINDS.map((kind) => [kind, make("b", {}, say(kind)), make("small", {}, say(`${kind}Help`))]);
  const kind = radios(say("puzzleKind"), choices, oneOf(stored.kind, KINDS), null, "tiles kinds");
  const grades = [["", say("anyGrade")], ...GRADES.map((each) => [each, say(each)])];
  const grade = select(grades, oneOf(stored.grade, ["", ...GRADES]));
  const sizes = [...SIZES.map((n) => [n, `${n} × ${n}`]), ["", say("automatic")]];
  const size = select(sizes, oneOf(stored.size, ["5", ...SIZES, ""]));
  const count = make("input", { type: "number", min: 1, max: MOST_MADE, required: "", value: Number(stored.count) || 4 });
  const batchFields = [field(say("size"), size), field(say("howMany"), count)];
  const submit = make("button", { class: "button primary" });
  const [chooser, source] = [dictionaryChooser(), make("div", { class: "source" })];
  let square = null;

  function onsubmit(event) {
    event.preventDefault();
    const batch = { size: size.value || null, count: count.valueAsNumber };
    onMake({ kind: kind.value, grade: grade.value || null, ...(square ?? batch) });
  }

  function onchange() {
    save("maker", { kind: kind.value, grade: grade.value, size: size.value, count: count.value });
  }

  const element = make(
    "form",
    { class: "card stack maker", onsubmit, onchange },
    source,
    kind.element,
    make("div", { class: "row ending" }, field(say("grade"), grade), batchFields, chooser.element, submit),
    chooser.extras,
  );
  return {
    element,
    submit,
    drawChooser: chooser.draw,
    setBusy: (isBusy) => dim(submit, isBusy),
    /** `{square, double}`, or null for a batch. */
    setSquare(value) {
      square = value;
      for (const each of batchFields) each.hidden = Boolean(square);
      count.disabled = Boolean(square);
      submit.textContent = say(square ? "makeThis" : "makeBatch");
      source.hidden = !square;
      if (!square) return;
      const words = make("p", { class: "note", translate: "no" }, spoken(square.square));
      fill(source, figure(square.square), make("div", {}, make("h2", {}, say("fromSquare")), words, button("quiet", onLeaveSquare, say("batchInstead"))));
    },
  };
}

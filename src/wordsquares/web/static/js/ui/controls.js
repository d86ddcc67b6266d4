import { button, make, newId } from "./dom.js";
import { icon } from "./icons.js";

export function field(label, control, className = "") {
  const input = control.matches("input, select, textarea") ? control : control.querySelector("input, select");
  input.id ||= newId();
  return make("div", { class: `field ${className}`.trim() }, make("label", { for: input.id }, label), control);
}

/** `choices` are pairs of value and label. */
export function select(choices, value, onchange) {
  const element = make("select", { onchange }, choices.map(([each, label]) => make("option", { value: each }, label)));
  element.value = value;
  return element;
}

/** Radio buttons, drawn as one bar or as tiles. A choice is a value and what its label holds. */
export function radios(legend, choices, value, onchange, className = "segments") {
  const name = newId();
  const inputs = choices.map(([each]) => make("input", { type: "radio", name, onchange: () => onchange?.(each) }));
  const labels = choices.map(([, ...content], i) => make("label", {}, inputs[i], ...content));
  const group = {
    element: make("fieldset", { class: "field" }, make("legend", {}, legend), make("div", { class: className }, labels)),
    get value() {
      return choices[inputs.findIndex((input) => input.checked)]?.[0];
    },
    set value(chosen) {
      inputs.forEach((input, i) => (input.checked = choices[i][0] === chosen));
    },
  };
  group.value = value;
  return group;
}

export function toggle(label, onchange) {
  const input = make("input", { type: "checkbox", role: "switch", onchange: () => onchange(input.checked) });
  return { input, element: make("label", { class: "toggle" }, input, label) };
}

export function iconButton(name, label, onclick) {
  const element = button("quiet square", onclick, icon(name));
  element.title = label;
  element.setAttribute("aria-label", label);
  return element;
}

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

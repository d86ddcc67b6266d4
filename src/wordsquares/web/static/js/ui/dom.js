import { make } from "/player/dom.js";

// Strings among the children of `make` become text, never markup.
export { make };

/** Replaces the children, leaving out those that are false. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat().filter(Boolean));
  return element;
}

export function button(className, onclick, ...children) {
  return make("button", { type: "button", class: `button ${className}`.trim(), onclick }, ...children);
}

/** Unlike `disabled`, this does not drop the focus. The handler must check for itself. */
export function dim(control, isDim) {
  control.setAttribute("aria-disabled", Boolean(isDim));
}

/** For a control whose first click moves another under the pointer. */
export const singleClick = (handler) => (event) => event.detail > 1 || handler(event);

let lastId = 0;
export const newId = () => `id-${++lastId}`;

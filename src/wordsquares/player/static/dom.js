/** An element. Strings among its children become text, never markup. */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name === "style") for (const each in value) element.style.setProperty(each, value[each]);
    else if (value != null) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

export function button(className, onclick, ...children) {
  return make("button", { type: "button", class: className, onclick }, ...children);
}

/** Turns the classes `ws-NAME` on and off. */
export function mark(element, states) {
  for (const name in states) element.classList.toggle(`ws-${name}`, Boolean(states[name]));
}

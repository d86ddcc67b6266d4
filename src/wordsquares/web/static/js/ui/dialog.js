import { say } from "../language.js";
import { iconButton } from "./controls.js";
import { make, newId } from "./dom.js";

/** The browser keeps the focus inside, and returns it on closing. */
export function openDialog(title, ...content) {
  const heading = make("h2", { id: newId() }, title);
  const header = make("header", {}, heading, iconButton("close", say("Close"), () => dialog.close()));
  const dialog = make("dialog", { "aria-labelledby": heading.id }, make("div", { class: "sheet" }, header, ...content));
  // Not on click, which also ends a selection that was dragged out of the sheet.
  dialog.addEventListener("mousedown", (event) => {
    if (event.target !== dialog) return;
    event.preventDefault();
    dialog.close();
  });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

import { say } from "../language.js";
import { field, iconButton } from "../ui/controls.js";
import { button, dim, fill, make, singleClick } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { storedDesigns } from "./designs.js";
import { nameOf } from "./open-design.js";

/** The menu of designs, and the open one's name. `draw(design)` renews both. */
export function designShelf({ onOpen, onNew, onRename, onRemove }) {
  const menu = make("select", { onchange: () => onOpen(menu.value) });
  const name = make("input", { type: "text", maxlength: 100, oninput: () => onRename(name.value) });
  const removeButton = iconButton("trash", say("Remove this design"), singleClick(onRemove));
  const element = make(
    "div",
    { class: "row ending designs" },
    field(say("Designs"), menu),
    button("new", onNew, icon("plus"), make("span", {}, say("New design"))),
    field(say("Name"), name),
    removeButton,
  );

  function draw(design) {
    const { key, isStored, fields } = design;
    const option = (value, text) => make("option", { value }, text);
    fill(
      menu,
      storedDesigns().map((each) => option(each.key, nameOf(each))),
      !isStored && option(key, say("{0} (kept once you change it)", nameOf(fields))),
    );
    menu.value = key;
    const text = fields.name ?? nameOf(fields);
    if (name.value !== text) name.value = text;
    dim(removeButton, !isStored);
  }

  return { element, draw };
}

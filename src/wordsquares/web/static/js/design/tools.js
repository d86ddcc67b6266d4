import { say } from "../language.js";
import { iconButton, radios } from "../ui/controls.js";
import { button, dim, make, newId } from "../ui/dom.js";

/** The bar over the grid, its keys, and as `help` the lines under it. */
export function designTools({ editor, onStep, onClear, onDouble }) {
  let isDouble = false;

  const modes = [
    ["letters", say("Letters")],
    ["cells", say("Cells")],
  ];
  const mode = radios(say("What to edit"), modes, "letters", (value) => {
    editor.setShaping(value === "cells");
    drawHelp();
  });
  mode.element.firstChild.className = "ws-unseen";
  const undoButton = iconButton("undo", say("Undo"), () => onStep("undo"));
  const redoButton = iconButton("redo", say("Redo"), () => onStep("redo"));
  const clearButton = iconButton("eraser", say("Clear the letters"), onClear);

  const keys = make("p", { id: newId() });
  editor.element.setAttribute("aria-describedby", keys.id);
  const mirrored = make(
    "p",
    { class: "mirrored" },
    say("In a single square, each cell goes or stays with its mirror cell."),
    button("quiet", switchToDouble, say("Draw freely, in Double")),
  );

  function switchToDouble() {
    onDouble();
    editor.focus();
  }

  function drawHelp() {
    const isShaping = mode.value === "cells";
    mirrored.hidden = isDouble || !isShaping;
    keys.textContent = isShaping
      ? say("A click or Space takes a cell out, or puts it back.")
      : say("Space or a second click turns between row and column. Enter goes to the next word.");
  }

  function onkeydown(event) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    // A dialog and the design's name have their own undo.
    if (document.querySelector("dialog[open]") || event.target.matches("[type=text]")) return;
    // On a Cyrillic layout only the key's place is known.
    const isLatin = /^[a-z]$/i.test(event.key);
    const key = isLatin ? event.key.toUpperCase() : event.code.replace("Key", "");
    if (key !== "Z" && key !== "Y") return;
    event.preventDefault();
    onStep(key === "Y" || event.shiftKey ? "redo" : "undo");
  }

  return {
    element: make("div", { class: "row tools" }, mode.element, undoButton, redoButton, clearButton),
    help: make("div", { class: "note" }, keys, mirrored),
    listen: () => addEventListener("keydown", onkeydown),
    stop: () => removeEventListener("keydown", onkeydown),
    draw(sketch, { canUndo, canRedo }) {
      isDouble = sketch.double;
      dim(undoButton, !canUndo);
      dim(redoButton, !canRedo);
      dim(clearButton, sketch.pattern === sketch.outline);
      drawHelp();
    },
  };
}

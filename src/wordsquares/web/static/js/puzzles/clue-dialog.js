import { DIRECTIONS } from "/player/labels.js";
import { say } from "../language.js";
import { field } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { button, make } from "../ui/dom.js";

/** `data` is the puzzle's player data. `onChange(clues)` follows every keystroke. */
export function openClueDialog(number, data, onChange) {
  const boxes = data.slots.map(({ clue }) => make("textarea", { rows: 2, maxlength: 500, lang: data.language, oninput }, clue ?? ""));

  function oninput() {
    onChange(data.slots.map(({ number, direction }, i) => ({ number, direction, text: boxes[i].value.replace(/\s+/g, " ").trim() })));
  }

  function label({ number, direction }, slot) {
    const word = data.runs.find((run) => run.slot === slot).places.map((place) => data.solution[data.cells[place]]);
    return `${number}. ${word.join("")}${direction === "both" ? "" : ` (${say(DIRECTIONS[direction]).toLowerCase()})`}`;
  }

  const dialog = openDialog(
    say("Clues of puzzle {0}", number),
    make("div", { class: "stack" }, data.slots.map((slot, i) => field(label(slot, i), boxes[i]))),
    make("footer", { class: "row" }, make("p", { class: "note" }, say("Saved as you type.")), button("primary pushed", () => dialog.close(), say("Done"))),
  );
  boxes[0].focus();
  return dialog;
}

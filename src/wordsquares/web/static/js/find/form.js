import { say } from "../language.js";
import { dictionaryChooser } from "../lists/chooser.js";
import { load, oneOf, save } from "../store.js";
import { field, iconButton, range, select } from "../ui/controls.js";
import { make, newId } from "../ui/dom.js";

const LENGTHS = range(2, 10).map(String);

/** `onGenerate({word, length})`: the length is there only when there is no word. */
export function findForm(onGenerate) {
  const help = make("p", { class: "note", id: newId() }, say("Leave it empty for a random word of that length. A dot is any letter."));
  const word = make("input", {
    type: "text",
    placeholder: say("Any word"),
    maxlength: 60,
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "characters",
    spellcheck: false,
    enterkeyhint: "go",
    "aria-describedby": help.id,
    oninput: draw,
    ondblclick: clear,
  });
  const clearButton = iconButton("close", say("Clear the word"), clear);
  const remembered = oneOf(load("settings").length, ["5", ...LENGTHS]);
  const length = select(LENGTHS.map((n) => [n, n]), remembered, () => save("settings", { length: length.value }));
  // A menu does not submit its form on Enter, as a text field does.
  length.addEventListener("keydown", (event) => event.key === "Enter" && onsubmit(event));
  const chooser = dictionaryChooser();

  function draw() {
    clearButton.hidden = !word.value;
    length.classList.toggle("idle", Boolean(word.value));
  }

  function setWord(text) {
    word.value = text;
    draw();
  }

  function clear() {
    setWord("");
    word.focus();
  }

  function onsubmit(event) {
    event.preventDefault();
    const text = word.value.trim();
    onGenerate(text ? { word: text } : { length: length.value });
  }

  const element = make(
    "form",
    { class: "card find-form", onsubmit },
    field(say("First word"), make("div", { class: "word-box" }, word, clearButton), "word"),
    field(say("Length"), length, "length"),
    make("button", { class: "button primary" }, say("Generate")),
    help,
    chooser.element,
    chooser.extras,
  );
  return {
    element,
    word,
    setWord,
    drawChooser: chooser.draw,
    show(request) {
      setWord(request.word ?? "");
      if (LENGTHS.includes(request.length)) length.value = request.length;
      chooser.draw();
    },
  };
}

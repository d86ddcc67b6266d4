import { Latest, Refusal } from "../api.js";
import { language, say } from "../language.js";
import { field, iconButton, radios, select, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { button, fill, make } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { noticeBoard, toast } from "../ui/messages.js";
import { acceptDrops, bytesOf, fileInput } from "../ui/transfer.js";
import { dictionary } from "./dictionary.js";
import { forget, ownLists, remember, sourceOf, upload } from "./own-lists.js";
import { listReport } from "./report.js";

const ENCODINGS = ["utf-8", "utf-16", "cp1251", "koi8-r", "cp866", "cp1252", "cp1250"];
const TYPING_MS = 400;

/** "Load my own": takes a list, shows what was read, and asks how to use it. */
export function openListDialog(dropped) {
  const latest = new Latest();
  const notices = noticeBoard();
  const [result, saved] = [make("div", { "aria-live": "polite" }), make("div", { class: "saved-lists" })];
  const uses = make("div", { class: "stack", hidden: "" });
  let source, typing;

  const picker = fileInput(readFile);
  const pasted = make("textarea", { rows: 4, placeholder: say("pasteExample"), spellcheck: false, oninput: readPasted });
  const encoding = select([["", say("automatic")], ...ENCODINGS.map((name) => [name, name])], "", reread);
  const column = make("input", { type: "text", placeholder: say("automatic"), maxlength: 100, onchange: reread });
  const phrases = toggle(say("joinPhrases"), reread);
  const settings = make(
    "details",
    { hidden: "" },
    make("summary", {}, say("readWrongly")),
    make("div", { class: "row" }, field(say("encoding"), encoding), field(say("column"), column), phrases.element),
  );

  function clear() {
    clearTimeout(typing);
    latest.cancel();
    notices.clear();
    fill(result);
    uses.hidden = true;
  }

  async function read(getSource) {
    clear();
    const signal = latest.start();
    fill(result, make("p", { class: "busy" }, say("reading")));
    try {
      const next = await getSource();
      signal.throwIfAborted();
      source = next;
      [encoding.value, column.value, phrases.input.checked] = [source.encoding ?? "", source.column ?? "", source.phrases];
      settings.hidden = false;
      const list = await upload(source, signal);
      fill(result, listReport(list));
      offerUses(list, source);
    } catch (error) {
      if (!signal.aborted) fill(result);
      notices.fail(error, () => read(getSource));
    }
  }

  function readFile(file) {
    pasted.value = "";
    read(async () => {
      if (file.size > dictionary.mostBytes) throw new Refusal({ message: say("tooLarge", dictionary.mostBytes / 2 ** 20) });
      return { name: file.name, bytes: await bytesOf(file) };
    });
  }

  function readPasted() {
    clear();
    const text = pasted.value;
    if (!text.trim()) return;
    // Pasted lists have no name but their first word.
    const name = say("pastedList", text.match(/\p{L}{1,20}/u)?.[0] ?? "");
    const bytes = new TextEncoder().encode(text).buffer;
    typing = setTimeout(() => read(() => ({ name, bytes, encoding: "utf-8" })), TYPING_MS);
  }

  function reread() {
    read(() => ({ ...source, encoding: encoding.value, column: column.value.trim(), phrases: phrases.input.checked }));
  }

  function offerUses(list, itsSource) {
    const { words } = dictionary.choice;
    const isSuited = dictionary.isBuiltin(words) && dictionary.entry(words).language === list.language;
    const suggested = isSuited ? words : (dictionary.defaultFor(list.language) ?? dictionary.defaultFor(language));
    const base = select(dictionary.builtin.map(({ id }) => [id, dictionary.nameOf(id)]), suggested);
    const baseField = field(say("onTopOf"), base);
    const choice = (key) => [key, make("b", {}, say(key)), make("small", {}, say(`${key}Help`))];
    const showBase = () => (baseField.hidden = use.value !== "asTheme");
    const use = radios(say("useAs"), [choice("asWhole"), choice("asTheme")], list.is_short ? "asTheme" : "asWhole", showBase, "tiles uses");
    showBase();

    async function accept() {
      const isKept = await remember(list, itsSource);
      dialog.close();
      dictionary.change(use.value === "asTheme" ? { words: base.value, prefer: list.id } : { words: list.id, prefer: null });
      if (!isKept) toast(say("notKept"));
    }

    fill(
      uses,
      list.is_short && make("p", { class: "advice" }, say("shortList")),
      use.element,
      make("div", { class: "row ending" }, baseField, button("primary pushed", accept, say("useList"))),
    );
    uses.hidden = false;
  }

  function discard(id) {
    forget(id);
    const { words, prefer } = dictionary.choice;
    dictionary.change({ ...(words === id && { words: null }), ...(prefer === id && { prefer: null }) });
    drawSaved();
    chooseButton.focus();
  }

  function drawSaved() {
    const row = ({ id, name, words }) =>
      make(
        "li",
        { class: "row" },
        button("quiet", () => read(() => sourceOf(id)), name),
        Number.isInteger(words) && make("span", { class: "note" }, say("wordCount", words)),
        iconButton("trash", say("forgetList", name), () => discard(id)),
      );
    saved.hidden = !ownLists().length;
    fill(saved, make("h3", {}, say("ownLists")), make("ul", {}, ownLists().map(row)));
  }

  const chooseButton = button("", () => picker.click(), icon("upload"), say("chooseFile"));
  const zone = make("div", { class: "drop-zone" }, chooseButton, make("p", { class: "note" }, say("dropHere")), picker);
  const inputs = make("div", { class: "list-inputs" }, zone, field(say("pasteHere"), pasted));
  const dialog = openDialog(say("loadTitle"), inputs, make("div", {}, result, notices.element, settings), uses, saved);
  dialog.addEventListener("close", clear);
  acceptDrops(dialog, readFile);
  drawSaved();
  chooseButton.focus();
  if (dropped) readFile(dropped);
}

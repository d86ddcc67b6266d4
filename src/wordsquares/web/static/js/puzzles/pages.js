import { Latest, ask, askForFile } from "../api.js";
import { say } from "../language.js";
import { sentence } from "../letters.js";
import setup from "../setup.js";
import { isText, load, oneOf, save } from "../store.js";
import { field, iconButton, select } from "../ui/controls.js";
import { button, dim, make } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { noticeBoard } from "../ui/messages.js";
import { download } from "../ui/transfer.js";

const PER_PAGE = setup.perPage.map(String);
const TYPING_MS = 250;

/** The printed page as it will be, its options, and the downloads. */
export function pagesPanel() {
  const stored = load("pages");
  const latest = new Latest();
  const [notices, downloadNotices] = [noticeBoard(), noticeBoard()];
  let [records, page, pages, timer] = [[], 1, 1, null];

  const title = make("input", { type: "text", maxlength: 200, value: isText(stored.title) ? stored.title : "", oninput: changed });
  const paper = select(setup.papers.map((name) => [name, sentence(name)]), oneOf(stored.paper, setup.papers), changed);
  const perPage = select(PER_PAGE.map((n) => [n, n]), oneOf(stored.perPage, ["2", ...PER_PAGE]), changed);
  const image = make("img", { alt: "", hidden: "" });
  const position = make("span", { "aria-live": "polite" });
  const [previous, next] = [iconButton("back", say("Previous page"), () => turn(page - 1)), iconButton("next", say("Next page"), () => turn(page + 1))];
  const sheet = make("div", { class: "paper" }, image);
  const buttons = Object.entries(setup.formats).map(([format, { title: name, purpose }], i) => {
    const control = button(i ? "" : "primary", () => fetchFile(format, control), icon("download"), make("span", {}, make("b", {}, name), " ", make("small", {}, say(purpose))));
    control.dataset.format = format;
    return control;
  });

  const options = () => ({ title: title.value.trim(), paper: paper.value, per_page: +perPage.value });
  const suited = (format) => records.filter(({ kind }) => setup.formats[format].kinds.includes(kind));

  function changed() {
    save("pages", { title: title.value, paper: paper.value, perPage: perPage.value });
    schedule();
  }

  function turn(number) {
    if (number < 1 || number > pages) return;
    page = number;
    preview();
  }

  function schedule() {
    stop();
    sheet.setAttribute("aria-busy", true);
    if (records.length) timer = setTimeout(preview, TYPING_MS);
  }

  function stop() {
    clearTimeout(timer);
    latest.cancel();
  }

  async function preview() {
    stop();
    const signal = latest.start();
    sheet.setAttribute("aria-busy", true);
    try {
      const answer = await ask("preview", { body: { puzzles: records, ...options(), page }, signal });
      ({ page, pages } = answer);
      URL.revokeObjectURL(image.src);
      // As a picture, nothing in it can run.
      image.src = URL.createObjectURL(new Blob([answer.svg], { type: "image/svg+xml" }));
      image.alt = say("Page {0} as it will be printed", page);
      image.hidden = false;
      position.textContent = say("Page {0} of {1}", page, pages);
      dim(previous, page === 1);
      dim(next, page === pages);
      notices.clear();
    } catch (error) {
      if (signal.aborted) return;
      image.hidden = true;
      notices.fail(error, preview);
    }
    sheet.setAttribute("aria-busy", false);
  }

  async function fetchFile(format, control) {
    if (control.classList.contains("busy")) return;
    const puzzles = suited(format);
    downloadNotices.clear();
    if (puzzles.length < records.length) downloadNotices.show("warning", make("p", {}, say("This format holds only crosswords: {0} of your {1}.", puzzles.length, records.length)));
    if (!puzzles.length) return;
    control.classList.add("busy");
    try {
      const { name, blob } = await askForFile("export", { body: { puzzles, ...options(), format } });
      download(blob, name);
    } catch (error) {
      downloadNotices.fail(error, () => fetchFile(format, control));
    } finally {
      control.classList.remove("busy");
    }
  }

  return {
    element: make(
      "section",
      { class: "card stack pages", "aria-label": say("The printed page") },
      make("div", { class: "page-options" }, field(say("Title"), title), field(say("Paper"), paper), field(say("Per page"), perPage)),
      make("div", { class: "desk" }, notices.element, sheet, make("div", { class: "row" }, previous, position, next)),
    ),
    downloads: make("section", { class: "card downloads" }, make("h2", {}, say("Download")), make("div", {}, buttons), downloadNotices.element),
    stop,
    get title() {
      return options().title;
    },
    /** With `index`, it turns to that puzzle's page. */
    show(value, index) {
      records = value;
      if (index !== undefined) page = Math.floor(index / perPage.value) + 1;
      for (const control of buttons) dim(control, !suited(control.dataset.format).length);
      schedule();
    },
  };
}

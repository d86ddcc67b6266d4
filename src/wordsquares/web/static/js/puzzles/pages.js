import { Latest, ask } from "../api.js";
import { say } from "../language.js";
import { sentence } from "../letters.js";
import setup from "../setup.js";
import { isText, load, oneOf, save } from "../store.js";
import { field, iconButton, select } from "../ui/controls.js";
import { dim, make } from "../ui/dom.js";
import { noticeBoard } from "../ui/messages.js";
import { downloadPanel } from "./downloads.js";

const PER_PAGE = setup.perPage.map(String);
const TYPING_MS = 250;

export const storedTitle = () => (isText(load("pages").title) ? load("pages").title : "");

/** The printed page as it will be, its options, and the downloads. */
export function pagesPanel() {
  const latest = new Latest();
  const [notices, downloads] = [noticeBoard(), downloadPanel()];
  let [records, page, pages, timer, previewed] = [[], 1, 1, null, null];

  // Each control stores only its own field, so that another tab's title is not written over.
  const title = make("input", {
    type: "text",
    maxlength: setup.longestTitle,
    oninput: () => changed({ title: title.value }),
  });
  const paper = select(setup.papers.map((name) => [name, sentence(name)]), null, () => changed({ paper: paper.value }));
  const perPage = select(PER_PAGE.map((n) => [n, n]), null, () => changed({ perPage: perPage.value }));
  const image = make("img", { alt: "", hidden: "" });
  const position = make("span", { "aria-live": "polite" });
  const [previous, next] = [iconButton("back", say("Previous page"), () => turn(page - 1)), iconButton("next", say("Next page"), () => turn(page + 1))];
  const sheet = make("div", { class: "paper" }, image);

  const options = () => ({ title: title.value.trim(), paper: paper.value, per_page: +perPage.value });

  function changed(fields) {
    save("pages", fields);
    schedule();
  }

  function showStored() {
    const stored = load("pages");
    if (title.value !== storedTitle()) title.value = storedTitle();
    [paper.value, perPage.value] = [oneOf(stored.paper, setup.papers), oneOf(stored.perPage, ["2", ...PER_PAGE])];
  }

  function turn(number) {
    if (number < 1 || number > pages) return;
    [page, previewed] = [number, null];
    preview();
  }

  function schedule() {
    // Most edits in other tabs leave the pages as they are.
    const wanted = JSON.stringify([records, options(), page]);
    if (wanted === previewed) return;
    stop();
    previewed = wanted;
    downloads.show(records, options());
    sheet.setAttribute("aria-busy", true);
    if (records.length) timer = setTimeout(() => Promise.all([preview(), downloads.check()]), TYPING_MS);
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

  return {
    element: make(
      "section",
      { class: "card stack pages", "aria-label": say("The printed page") },
      make("div", { class: "page-options" }, field(say("Title"), title), field(say("Paper"), paper), field(say("Per page"), perPage)),
      make("div", { class: "desk" }, notices.element, sheet, make("div", { class: "row" }, previous, position, next)),
    ),
    downloads: downloads.element,
    stop() {
      stop();
      previewed = null;
    },
    /** With `index`, it turns to that puzzle's page. */
    show(value, index) {
      records = value;
      showStored();
      if (index !== undefined) page = Math.floor(index / perPage.value) + 1;
      schedule();
    },
  };
}

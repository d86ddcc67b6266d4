import { say } from "../language.js";
import { button, fill, make, singleClick } from "./dom.js";
import { icon } from "./icons.js";

const TOAST_MS = 4000;

/** A place for one message. It is in the page while empty, so that a new one is read out. */
export function noticeBoard() {
  const element = make("div", { class: "notices", "aria-live": "polite" });
  function show(tone, ...content) {
    fill(element, make("div", { class: `notice ${tone}`, role: tone === "bad" ? "alert" : null }, ...content));
  }
  return {
    element,
    show,
    clear: () => fill(element),
    /** A request that was cancelled is no failure. */
    fail(error, retry) {
      if (error.name === "AbortError") return;
      if (error.name !== "Refusal") throw error;
      show("bad", make("p", {}, error.message), error.isPassing && retry && button("", retry, say("Try again")));
    },
  };
}

/** One of several that stand together, so that a second removal leaves the first its Undo. */
export function removalNotice(name, undo) {
  const back = button("", singleClick(undo), icon("undo"), say("Undo"));
  return make("div", { class: "notice" }, make("p", {}, say("“{0}” is removed.", name)), back);
}

export const toasts = make("div", { class: "toasts", role: "status" });

export function toast(text) {
  // Everything outside an open dialog is hidden from screen readers, and lies under it.
  (document.querySelector("dialog[open]") ?? document.body).append(toasts);
  const shown = make("p", {}, text);
  fill(toasts, shown);
  setTimeout(() => shown.remove(), TOAST_MS);
}

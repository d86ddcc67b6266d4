// Files and the clipboard.
import { Refusal } from "../api.js";
import { say } from "../language.js";
import { make } from "./dom.js";
import { toast } from "./messages.js";

export async function copy(text, message = say("Copied.")) {
  try {
    await navigator.clipboard.writeText(text);
    toast(message);
  } catch {
    toast(say("The browser did not allow copying."));
  }
}

export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A dropped folder, or a file that has gone, cannot be read. */
export function bytesOf(file) {
  return file.arrayBuffer().catch(() => {
    throw new Refusal({ message: say("“{0}” could not be read.", file.name) });
  });
}

/** An unseen input, to be put in the page and opened with `click()`. */
export function fileInput(onFile, accept) {
  function onchange() {
    const [file] = input.files;
    input.value = ""; // So that the same file can be chosen again.
    if (file) onFile(file);
  }
  const input = make("input", { type: "file", accept, hidden: "", onchange });
  return input;
}

/** Takes files dropped on `element`, which has the class `dropping` while one is over it. */
export function acceptDrops(element, onFile) {
  element.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    element.classList.add("dropping");
  });
  element.addEventListener("dragleave", () => element.classList.remove("dropping"));
  element.addEventListener("drop", (event) => {
    for (const each of document.querySelectorAll(".dropping")) each.classList.remove("dropping");
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    onFile(file);
  });
}

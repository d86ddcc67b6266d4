// The designs that this tab has removed. Each can come back until the page reloads.
import { edit } from "../records.js";
import { removalNotice } from "../ui/messages.js";
import { nameOf } from "./open-design.js";

const MOST_SHOWN = 3;

const removals = [];

// An edit after going Back to a removed design stores it again.
const pending = () => removals.filter(({ design }) => !design.isStored);

export function removeDesign(design) {
  const name = nameOf(design.fields);
  removals.push({ design, name, done: edit({ [design.key]: null }) });
}

/** The last removal, if it came after the last edit that `design` can undo. */
export function removalToUndo(design) {
  return pending().findLast(({ done }) => done.number > design.undoStack.lastNumber);
}

/** Gives the design. */
export function undoRemoval(removal) {
  removals.splice(removals.indexOf(removal), 1);
  removal.done.undo();
  return removal.design;
}

/** A notice for each of the last few, with a button for `onUndo(removal)`. */
export function removalNotices(onUndo) {
  const notice = (removal) => removalNotice(removal.name, () => onUndo(removal));
  return pending().slice(-MOST_SHOWN).map(notice);
}

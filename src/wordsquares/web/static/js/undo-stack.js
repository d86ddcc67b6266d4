const DEPTH = 200;

/** This tab's edits, as `edit` returns them. */
export class UndoStack {
  #past = [];
  #future = [];

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** The `number` of the edit that would be undone, or 0. */
  get lastNumber() {
    return this.#past.at(-1)?.number ?? 0;
  }

  push(edit) {
    this.#past = [...this.#past.slice(-DEPTH), edit];
    this.#future = [];
  }

  /** Returns the edit that undid it, if there was anything to undo. */
  undo() {
    const undone = this.#past.pop()?.undo();
    if (undone) this.#future.push(undone);
    return undone;
  }

  redo() {
    if (this.canRedo) this.#past.push(this.#future.pop().undo());
  }
}

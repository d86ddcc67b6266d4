// The design on the screen. One that came from an address is stored only at its first edit, so that
// looking at a square adds nothing to the user's designs.
import { addressOf, patternField } from "../address.js";
import { say } from "../language.js";
import { withUsableTheme } from "../lists/choice.js";
import { dictionary } from "../lists/dictionary.js";
import { edit, nextPlace } from "../records.js";
import { arrayOf, isText, isUnstored, load, read, save } from "../store.js";
import { UndoStack } from "../undo-stack.js";
import { fieldsOf, isDesign, sketchOf, storedDesigns } from "./designs.js";
import { Sketch } from "./sketch.js";

const USUAL_SIDE = 5;

const blank = () => Sketch.blank(USUAL_SIDE, USUAL_SIDE, false);
const textOrNull = (value) => (isText(value) ? value : null);
const newKey = () => `design:${nextPlace().toString(36)}`;

// By key. They outlast a change of the page's language, which builds the screen anew.
const undoStacks = new Map();

export function nameOf({ name }) {
  return (isText(name) && name.trim()) || say("My design");
}

function freeName() {
  const taken = new Set(storedDesigns().map(nameOf));
  let number = 1;
  while (taken.has(say("Design {0}", number))) number++;
  return say("Design {0}", number);
}

export class OpenDesign {
  #fields;

  constructor(key = newKey(), fields = { ...fieldsOf(blank()), name: freeName() }) {
    this.key = key;
    this.#fields = fields;
    if (!undoStacks.has(key)) undoStacks.set(key, new UndoStack());
    this.undoStack = undoStacks.get(key);
  }

  /** The design that was last open, in any tab. */
  static last() {
    const stored = storedDesigns();
    const found = stored.find(({ key }) => key === load("settings").design) ?? stored.at(-1);
    return found ? new OpenDesign(found.key, found) : new OpenDesign();
  }

  /** What is stored under an address's `id` is newer than its `pattern`, so it wins. */
  static addressed(query) {
    const key = query.get("id") ? `design:${query.get("id")}` : undefined;
    if (key && isDesign(read(key))) return new OpenDesign(key, read(key));
    const sketch = Sketch.read(query.get("pattern"), query.get("double") === "1");
    if (!sketch) return null;
    const lists = query.get("words") ? dictionary.addressed(query) : {};
    const design = new OpenDesign(key, { ...fieldsOf(sketch), ...lists, name: freeName() });
    const twins = storedDesigns().map((fields) => new OpenDesign(fields.key, fields));
    return (!key && twins.find((each) => each.#isLike(design))) || design;
  }

  #isLike(other) {
    const [mine, its] = [this.choice, other.choice];
    const hasSameLists = mine.words === its.words && mine.prefer === its.prefer;
    return hasSameLists && this.sketch.equals(other.sketch);
  }

  get isStored() {
    return isDesign(read(this.key));
  }

  /** If another tab removes the design, it stays on this screen as it was last seen. */
  get fields() {
    const stored = read(this.key);
    if (isDesign(stored)) this.#fields = stored;
    return this.#fields;
  }

  get sketch() {
    return sketchOf(this.fields);
  }

  /** Its dictionary. Until it has one, it takes the other screens', if that has its letters. */
  get choice() {
    const { fields } = this;
    const [words, prefer, aside] = [fields.words, fields.prefer, fields.aside].map(textOrNull);
    if (!words) return dictionary.choiceForScript(this.sketch.pattern);
    return withUsableTheme({ words, prefer, aside, without: arrayOf(fields.without, isText) });
  }

  get address() {
    const { pattern, double } = this.sketch;
    // With an `id`, a bookmark would open what was last stored, and not this grid.
    const id = !isUnstored(this.key) && this.key.replace("design:", "");
    if (!(this.isStored || this.fields.words) && this.sketch.equals(blank())) return "#design";
    const fields = { id, pattern: patternField(pattern), double };
    return addressOf("design", { ...fields, ...dictionary.fieldsOf(this.choice) });
  }

  change(changes, { isUndoable = true } = {}) {
    if (!this.isStored || !this.fields.words) {
      const own = { ...this.choice, key: undefined, without: undefined };
      edit({ [this.key]: { place: nextPlace(), ...this.fields, ...own } });
    }
    save("settings", { design: this.key });
    const done = edit({ [this.key]: changes });
    if (isUndoable) this.undoStack.push(done);
  }
}

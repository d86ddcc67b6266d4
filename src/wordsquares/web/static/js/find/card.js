import { say } from "../language.js";
import { OPEN, rowsOf, spoken } from "../letters.js";
import { dictionary } from "../lists/dictionary.js";
import { wordsOf } from "../lists/theme.js";
import { openSquareDialog } from "../square-dialog.js";
import { make } from "../ui/dom.js";
import { figure } from "../ui/figure.js";

/** A square that opens its meanings. `started` is its search's first line, and `theme` a set. */
export function squareCard({ line, number, started, theme, onBan }) {
  const { runs, double } = started;
  const given = rowsOf(started.pattern);
  const themed = theme.size ? wordsOf(line, double).filter(({ word }) => theme.has(word)) : [];
  const places = new Set(themed.flatMap((each) => each.places.map(String)));
  const picture = figure(
    line,
    (r, c) => given[r][c] !== OPEN,
    (r, c) => places.has(`${r},${c}`),
  );
  const title = say("Square {0}", number);

  function onclick(event) {
    const [at, width] = [[...picture.children].indexOf(event.target), given[0].length];
    const place = at >= 0 && [Math.floor(at / width), at % width];
    openSquareDialog({ title, line, runs, double, choice: dictionary.choice, place, onBan });
  }

  const names = themed.map(({ word }) => word).join(", ");
  const label = `${title}: ${spoken(line)}${names && `. ${say("Theme words:")} ${names}`}`;
  return make(
    "button",
    { type: "button", class: "result", "aria-haspopup": "dialog", onclick },
    make("span", { class: "number", "aria-hidden": true }, number.toLocaleString(say.language)),
    picture,
    make("span", { class: "ws-unseen" }, label),
  );
}

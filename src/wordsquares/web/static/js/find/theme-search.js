// With theme words and no other letters, Find shows the best squares for each theme word.
import { search } from "../api.js";
import { say } from "../language.js";
import { cellsOf } from "../letters.js";
import { bannedWords } from "../lists/bans.js";
import { dictionary } from "../lists/dictionary.js";
import setup from "../setup.js";
import { fill, make } from "../ui/dom.js";
import { squareCard } from "./card.js";
import { addressFor, conditionsOf } from "./request.js";

const SQUARES_A_WORD = 2;
const MOST_WORDS = 300;

/** A square takes the size of its word, and any other shape that of Length. */
const longestFor = (request) => (request.shape ? +request.length : setup.largestSide);

/** Gives no squares if it is proven that there are none, and null if the server gave up. */
async function bestSquares(word, request, signal) {
  const length = cellsOf(word).length;
  if (length < 2) return { squares: [] };
  const size = request.shape ? +request.length : length;
  const question = { ...conditionsOf(request), size, with_words: [word], best: SQUARES_A_WORD };
  const found = { squares: [] };
  for await (const event of search(question, signal)) {
    if (event.type === "start") found.started = event;
    if (event.type === "squares") found.squares.push(...event.squares);
    if (event.outcome === "stopped") return null;
  }
  return found;
}

export function themeSearch({ results, onBan }) {
  const [groups, account] = [make("div", { class: "theme-groups" }), make("div")];
  let held = 0;

  function group(word, { squares, started }, request, theme) {
    const href = addressFor({ ...request, with: word });
    const title = say("All squares with {0}", word);
    const cards = squares.map((line, i) =>
      squareCard({ line, number: i + 1, started, theme, onBan }),
    );
    return make(
      "section",
      { lang: started.language },
      make("h3", {}, make("a", { href, title, translate: "no" }, word)),
      make("div", {}, cards),
    );
  }

  function drawAccount({ lacking, long, banned, unsettled }, untried, request) {
    const [size, names] = [longestFor(request), lacking.join(", ")];
    const none = request.shape
      ? say("No figure of this shape at length {0} holds: {1}", size, names)
      : say("No square holds: {0}", names);
    const tooLong = request.shape
      ? say("Too long for this shape at length {0}: {1}", size, long.join(", "))
      : say("Too long for the largest square, of size {0}: {1}", size, long.join(", "));
    const line = (words, text) => words.length > 0 && make("p", {}, text);
    const lines = [
      line(lacking, none),
      line(lacking, say("Puzzles tries other figures for them.")),
      line(long, tooLong),
      line(banned, `${say("Banned:")} ${banned.join(", ")}`),
      line(unsettled, say("Not settled in time: {0}", unsettled.join(", "))),
      untried > 0 && make("p", {}, say("Only the {0} shortest words are tried.", MOST_WORDS)),
    ].filter(Boolean);
    fill(account, lines.length > 0 && make("div", { class: "notice reason lacking" }, lines));
  }

  async function run(request, theme, signal) {
    const words = [...theme].slice(0, MOST_WORDS);
    const bans = bannedWords(dictionary.choice);
    const others = { lacking: [], long: [], banned: [], unsettled: [] };
    async function seek(word) {
      const found = await bestSquares(word, request, signal);
      signal.throwIfAborted();
      if (!found?.squares.length) return others[found ? "lacking" : "unsettled"].push(word);
      groups.append(group(word, found, request, theme));
      held++;
    }
    for (const word of words) {
      results.setStatus(say("Searching for {0}…", word), { isBusy: true, isQuiet: true });
      if (bans.includes(word)) others.banned.push(word);
      else if (cellsOf(word).length > longestFor(request)) others.long.push(word);
      else await seek(word);
      drawAccount(others, theme.size - words.length, request);
    }
    results.setStatus(say("Theme words with a square: {0} of {1}", held, words.length));
  }

  return {
    element: make("div", {}, account, groups),
    run,
    stoppedText: () => say("Stopped. Theme words with a square so far: {0}", held),
    reset() {
      held = 0;
      fill(groups);
      fill(account);
    },
  };
}

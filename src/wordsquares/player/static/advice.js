// Check and Hint. Each changes the game and returns the message to show.

export function check(game, say) {
  const { mistakes } = game;
  game.wrong = new Set(mistakes);
  if (mistakes.length) return { text: say("Wrong letters, crossed out: {0}.", mistakes.length), tone: "bad" };
  const begun = game.open.some((place) => game.letter(place) && !game.isFixed(place));
  return begun ? { text: say("No wrong letters so far."), tone: "good" } : { text: say("Nothing to check yet.") };
}

/** A stored step rests on right letters, so a wrong one is first pointed out, then taken away. */
export function hint(game, say) {
  const [place] = game.mistakes;
  if (place === undefined) return game.takeHint(say);
  game.moveTo(place);
  if (game.wrong.has(place)) {
    const text = say("The {2} in row {0}, column {1} is wrong.", ...game.address(place), game.letter(place));
    game.erase(place);
    return { text: `${text} ${say("The cell is empty again.")}` };
  }
  game.wrong.add(place);
  return { text: say("The {2} in row {0}, column {1} is wrong.", ...game.address(place), game.letter(place)), tone: "bad" };
}

import json
from dataclasses import asdict
from typing import TYPE_CHECKING

from wordsquares.cli.console import Meter, duration
from wordsquares.cli.destination import destination, line_of, refuse_overwriting_input
from wordsquares.cli.flags import FormatFlag, OutputFlag, Word, with_flags
from wordsquares.cli.searching import begin
from wordsquares.errors import InputError
from wordsquares.messages import Message, joined, msg, plural
from wordsquares.request.options import SearchOptions

if TYPE_CHECKING:
    from wordsquares.search.queries.estimate import Estimate


HELP = msg("Say in a few seconds about how many squares there are, and how long the search takes.")


@with_flags(SearchOptions)
def estimate(
    word: Word = None,
    style: FormatFlag = None,
    output: OutputFlag = None,
    *,
    options: SearchOptions,
) -> None:
    from wordsquares.search.queries.estimate import estimate_search
    from wordsquares.search.queries.job import prepare

    if style == "lines":
        raise InputError(
            "{--format lines} prints squares, and estimate finds none. Use text or jsonl."
        )
    refuse_overwriting_input(output, options)
    with Meter() as meter:
        result = estimate_search(begin(prepare(word, options, meter), meter).search)
    as_json = style == "jsonl" or (not style and output and output.suffix.lower() == ".jsonl")
    with destination(output) as write:
        write(f"{json.dumps(asdict(result))}\n".encode() if as_json else line_of(_describe(result)))


def _describe(result: "Estimate") -> Message:
    squares, taken = plural("{n} square", "{n} squares", result.squares), duration(result.seconds)
    if result.exact:
        return msg("Exactly {squares}, counted in {time}.", squares=squares, time=taken)
    low, high = result.squares_range
    if high is not None:
        amount = msg("About {squares} ({low} to {high}).", squares=squares, low=low, high=high)
    elif low:
        amount = msg("There are squares, but the sample saw too few to tell how many.")
    else:
        amount = msg("The sample saw too few squares to tell: none. There may still be some.")
    least, most = map(duration, result.seconds_range)
    time = msg(
        "Counting them takes about {time} ({low} to {high}).", time=taken, low=least, high=most
    )
    return joined("\n", [amount, time])

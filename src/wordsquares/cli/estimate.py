import json
from dataclasses import asdict
from typing import TYPE_CHECKING

from wordsquares.cli.console import Meter, duration, plural
from wordsquares.cli.destination import destination, refuse_overwriting_input
from wordsquares.cli.flags import FormatFlag, OutputFlag, Word, with_flags
from wordsquares.cli.searching import begin
from wordsquares.errors import InputError
from wordsquares.request.options import SearchOptions

if TYPE_CHECKING:
    from wordsquares.search.estimate import Estimate


@with_flags(SearchOptions)
def estimate(
    word: Word = None,
    style: FormatFlag = None,
    output: OutputFlag = None,
    *,
    options: SearchOptions,
) -> None:
    """Say in a few seconds about how many squares there are, and how long the search takes."""
    from wordsquares.search.estimate import estimate_search
    from wordsquares.search.job import prepare

    if style == "lines":
        raise InputError(
            "--format lines prints squares, and estimate finds none. Use text or jsonl."
        )
    refuse_overwriting_input(output, options)
    with Meter() as meter:
        result = estimate_search(begin(prepare(word, options, meter), meter))
    as_json = style == "jsonl" or (not style and output and output.suffix.lower() == ".jsonl")
    with destination(output) as write:
        write(f"{json.dumps(asdict(result)) if as_json else _describe(result)}\n".encode())


def _describe(result: "Estimate") -> str:
    if result.exact:
        return f"Exactly {plural(result.squares, 'square')}, counted in {duration(result.seconds)}."
    low, high = result.squares_range
    if high is not None:
        squares = f"About {result.squares:,} squares ({low:,} to {high:,})."
    elif low:
        squares = "There are squares, but the sample saw too few to tell how many."
    else:
        squares = "The sample saw too few squares to tell: none. There may still be some."
    shortest, longest = map(duration, result.seconds_range)
    taken = f"{duration(result.seconds)} ({shortest} to {longest})"
    return f"{squares}\nCounting them takes about {taken}."

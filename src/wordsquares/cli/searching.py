"""What the searching commands do first."""

from typing import TYPE_CHECKING

from wordsquares.cli.console import Meter
from wordsquares.request.options import SearchOptions

if TYPE_CHECKING:
    from wordsquares.search.run import Search


def begin(word: str | None, options: SearchOptions, meter: Meter) -> "Search":
    """Read the request, say what was read, and draw the first word if that is asked for."""
    from wordsquares.search.job import prepare

    job = prepare(word, options, meter)
    for note in job.search.request.notes:
        meter.say(note.text)
    search = job.drawn()
    if job.random and (drawn := search.request.given_word(search.request.form.slots[0])):
        meter.say(f"First word: {search.request.upper(drawn)} (--seed {job.seed} draws it again)")
    return search

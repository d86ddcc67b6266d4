"""What the searching commands do first."""

import logging
from typing import TYPE_CHECKING

from wordsquares.cli.console import Meter

if TYPE_CHECKING:
    from wordsquares.search.job import Job
    from wordsquares.search.run import Search


def begin(job: "Job", meter: Meter) -> "Search":
    """Say what was read, and draw the first word if that is asked for."""
    if job.cluster:
        logging.disable()  # Dask logs a traceback for each lost connection, which we handle.
    for note in job.search.request.notes:
        meter.say(note.text)
    search = job.drawn()
    if job.random and (drawn := search.request.given_word(search.request.form.slots[0])):
        meter.say(f"First word: {search.request.upper(drawn)} (--seed {job.seed} draws it again)")
    return search

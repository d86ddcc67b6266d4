"""What the searching commands do first."""

import logging
from typing import TYPE_CHECKING

from wordsquares.cli.console import Meter
from wordsquares.messages import msg, option

if TYPE_CHECKING:
    from wordsquares.search.queries.job import Job


def begin(job: "Job", meter: Meter) -> "Job":
    """Say what was read, and draw the first word if that is asked for."""
    if job.search.cluster:
        logging.disable()  # Dask logs a traceback for each lost connection, which we handle.
    for note in job.request.notes:
        meter.say(note.text)
    if job.begin().random and job.first_word:
        word, seed = job.request.upper(job.first_word), option("--seed", job.seed)
        meter.say(msg("First word: {word} ({seed} draws it again)", word=word, seed=seed))
    return job

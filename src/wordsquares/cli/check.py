from typing import Annotated

import typer

from wordsquares.cli.console import Meter
from wordsquares.cli.destination import to_stdout
from wordsquares.cli.flags import with_flags
from wordsquares.request.options import RequestOptions


@with_flags(RequestOptions)
def check(
    square: Annotated[
        list[str], typer.Argument(metavar="SQUARE", help="Rows joined by '/', as in BIT/ICE/TEN.")
    ],
    *,
    options: RequestOptions,
) -> None:
    """Say whether a square is right, and name each word that is not."""
    from wordsquares.request.check import check_square

    with Meter() as meter:
        request, faults = check_square(" ".join(square), options, meter)
        for note in request.notes:
            meter.say(note.text)
    lines = ["The square is not right:", *faults] if faults else ["The square is right."]
    to_stdout(("\n  ".join(lines) + "\n").encode())
    if faults:
        raise typer.Exit(1)

from typing import Annotated

import typer

from wordsquares.cli.console import Meter, voice
from wordsquares.cli.destination import print_line
from wordsquares.cli.flags import with_flags
from wordsquares.messages import joined, msg
from wordsquares.request.options import RequestOptions

HELP = msg("Say whether a square is right, and name each word that is not.")


@with_flags(RequestOptions)
def check(
    square: Annotated[
        list[str],
        typer.Argument(metavar="SQUARE", help=voice(msg("Rows joined by '/', as in BIT/ICE/TEN."))),
    ],
    *,
    options: RequestOptions,
) -> None:
    from wordsquares.request.check import check_square

    with Meter() as meter:
        request, faults = check_square(" ".join(square), options, meter)
        for note in request.notes:
            meter.say(note.text)
    verdict = msg("The square is not right:") if faults else msg("The square is right.")
    print_line(joined("\n  ", [verdict, *faults]))
    if faults:
        raise typer.Exit(1)

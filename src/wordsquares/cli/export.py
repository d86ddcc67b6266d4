from pathlib import Path
from typing import Annotated

import typer

from wordsquares.cli.console import Meter, voice, wrote
from wordsquares.cli.flags import with_flags
from wordsquares.export import extensions
from wordsquares.messages import msg
from wordsquares.request.options import ExportOptions

HELP = msg("Write puzzle files, as one collection, in the format that OUT's extension names.")


@with_flags(ExportOptions)
def export(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help=voice(msg("Puzzle files.")))
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="OUT", help=extensions())],
    *,
    options: ExportOptions,
) -> None:
    from wordsquares.export.collection import export_collection

    with Meter() as meter:
        puzzles, paths = export_collection(
            files, output, options, meter, lambda x: meter.say(x.text)
        )
        meter.say(wrote(len(puzzles), paths))
        if drafts := sum(puzzle.is_draft for puzzle in puzzles):
            meter.say(
                msg("Marked as drafts, for want of clues: {n}. {--clues FILE} adds them.", n=drafts)
            )

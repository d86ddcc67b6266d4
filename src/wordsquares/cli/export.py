from pathlib import Path
from typing import Annotated

import typer

from wordsquares.cli.console import Meter, wrote
from wordsquares.cli.flags import with_flags
from wordsquares.request.options import ExportOptions


@with_flags(ExportOptions)
def export(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Puzzle files.")],
    output: Annotated[
        Path,
        typer.Option("--output", "-o", metavar="OUT", help=".pdf .svg .html .ipuz .puz or .json"),
    ],
    *,
    options: ExportOptions,
) -> None:
    """Write puzzle files, as one collection, in the format that OUT's extension names."""
    from wordsquares.export.collection import export_collection

    with Meter() as meter:
        puzzles, paths = export_collection(
            files, output, options, meter, lambda x: meter.say(x.text)
        )
        meter.say(wrote(len(puzzles), paths))
        if drafts := sum(puzzle.is_draft for puzzle in puzzles):
            meter.say(f"Marked as drafts, for want of clues: {drafts}. --clues FILE adds them.")

from pathlib import Path
from typing import Annotated

import typer

from wordsquares.cli.console import Meter
from wordsquares.cli.destination import to_stdout
from wordsquares.cli.flags import with_flags
from wordsquares.request.options import ProofOptions
from wordsquares.watcher import with_timeout


@with_flags(ProofOptions)
def solve(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A puzzle file.")],
    *,
    options: ProofOptions,
) -> None:
    """Solve a file's puzzles afresh, and say whether each has exactly one answer."""
    from wordsquares.puzzles.file import read_puzzles
    from wordsquares.puzzles.solve import Solver

    puzzles, unsound, said = read_puzzles(file), 0, 0
    with Meter() as meter:
        solver = Solver(options, with_timeout(meter, options.get("timeout")))
        for number, verdict in enumerate(solver.verdicts(puzzles), 1):
            for note in solver.notes[said:]:
                meter.say(note.text)
            said = len(solver.notes)
            meter.clear()
            to_stdout(f"{number}. {puzzles[number - 1].kind}: {verdict.text}\n".encode())
            unsound += not verdict.sound
        if unsound:
            meter.say(f"Not sound: {unsound} of {len(puzzles)}.")
            raise typer.Exit(1)

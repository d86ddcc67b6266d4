import sys

import typer

from wordsquares.cli.console import Meter, plural
from wordsquares.cli.destination import destination, refuse_overwriting_input, to_stdout
from wordsquares.cli.flags import FormatFlag, OutputFlag, Word, with_flags
from wordsquares.cli.searching import begin
from wordsquares.request.options import FindOptions


@with_flags(FindOptions)
def find(
    word: Word = None, style: FormatFlag = None, output: OutputFlag = None, *, options: FindOptions
) -> None:
    """Print squares as they are found, numbered, then the total."""
    from wordsquares.cli.printers import Printer, TerminalPrinter
    from wordsquares.search.job import chosen_grids, prepare_long
    from wordsquares.search.next_step import next_step
    from wordsquares.search.reasons import why_none

    refuse_overwriting_input(output, options)
    name = style or ("jsonl" if output and output.suffix.lower() == ".jsonl" else "text")
    with Meter() as meter:
        search = begin(prepare_long(word, options, True, meter), meter)
        with destination(output) as write_out:
            on_screen = write_out is to_stdout and sys.stdout.isatty()

            def write(data: bytes) -> None:
                if write_out is to_stdout:  # Even a pipe may end on the screen.
                    meter.clear()
                write_out(data)

            printer = Printer(search.request, name, write)
            if on_screen and name == "text":
                printer = TerminalPrinter(search.request, write, meter)
            try:
                for grids in chosen_grids(search, options):
                    printer.add(grids)
            finally:
                meter.clear()
                printer.flush()
            total = plural(printer.total, "square")
            if printer.total == options.get("limit"):
                total += " (stopped at --limit)"
            if printer.total and name == "text":
                write(f"{total}\n".encode())
        if not printer.total:
            meter.say(f"No square: {why_none(search.request)}")
            if write_out is not to_stdout:
                meter.say(f"{output} is left empty.")
            if step := next_step(search.request, search.jobs):
                meter.say(str(step))
            raise typer.Exit(1)
        if write_out is not to_stdout:
            meter.say(f"{total}, written to {output}")
        elif name != "text":
            meter.say(total)

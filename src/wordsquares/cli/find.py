import sys

import typer

from wordsquares.cli.console import Meter
from wordsquares.cli.destination import destination, line_of, refuse_overwriting_input, to_stdout
from wordsquares.cli.flags import FormatFlag, OutputFlag, Word, with_flags
from wordsquares.cli.searching import begin
from wordsquares.errors import Stopped
from wordsquares.messages import joined, msg, plural
from wordsquares.request.options import FindOptions

HELP = msg("Print squares as they are found, numbered, then the total.")


@with_flags(FindOptions)
def find(
    word: Word = None, style: FormatFlag = None, output: OutputFlag = None, *, options: FindOptions
) -> None:
    from wordsquares.cli.printers import Printer, TerminalPrinter
    from wordsquares.search.queries.job import prepare
    from wordsquares.search.queries.next_step import theme_advice

    refuse_overwriting_input(output, options)
    name = style or ("jsonl" if output and output.suffix.lower() == ".jsonl" else "text")
    with Meter() as meter:
        job = begin(prepare(word, options, meter, listing=True), meter)
        with destination(output) as write_out:
            on_screen = write_out is to_stdout and sys.stdout.isatty()

            def write(data: bytes) -> None:
                if write_out is to_stdout:  # Even a pipe may end on the screen.
                    meter.clear()
                write_out(data)

            printer = Printer(job.request, name, write)
            if on_screen and name == "text":
                printer = TerminalPrinter(job.request, write, meter)
            try:
                for grids in job.grids():
                    printer.add(grids)
            except (Stopped, KeyboardInterrupt):
                # Beside the message, since what is on the output can be taken as proven.
                if squares := job.unproven():
                    heading = msg("The most familiar so far, not proven to be the best:")
                    meter.say(joined("\n", [heading, *map(str, squares)]))
                raise
            finally:
                meter.clear()
                printer.flush()
            total = plural("{n} square", "{n} squares", job.total)
            if job.is_at_limit:
                total = msg("{squares} (stopped at {--limit})", squares=total)
            if job.total and name == "text":
                write(line_of(total))
        if not job.total:
            meter.say(joined(": ", [msg("No square"), job.why_none()]))
            if write_out is not to_stdout:
                meter.say(msg("{file} is left empty.", file=output))
            if step := job.next_step():
                meter.say(step.text)
            if advice := theme_advice(job.request):
                meter.say(advice)
            raise typer.Exit(1)
        if write_out is not to_stdout:
            meter.say(msg("{squares}, written to {file}", squares=total, file=output))
        elif name != "text":
            meter.say(total)

from wordsquares.cli.console import Meter
from wordsquares.cli.destination import destination, refuse_overwriting_input
from wordsquares.cli.flags import FormatFlag, OutputFlag, Word, with_flags
from wordsquares.cli.searching import begin
from wordsquares.request.options import CountOptions


@with_flags(CountOptions)
def count(
    word: Word = None, style: FormatFlag = None, output: OutputFlag = None, *, options: CountOptions
) -> None:
    """Print how many squares there are: the bare number, in every format."""
    from wordsquares.search.job import prepare_long

    refuse_overwriting_input(output, options)
    with Meter() as meter:
        search = begin(prepare_long(word, options, False, meter), meter)
        with destination(output) as write:
            try:
                total = search.count(options.get("limit"))
            finally:
                meter.clear()
            write(f"{total}\n".encode())
        if total == options.get("limit"):
            meter.say("Stopped at --limit: there may be more.")

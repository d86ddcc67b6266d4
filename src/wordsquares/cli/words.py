from typing import Annotated

import typer

from wordsquares.cli.console import Meter
from wordsquares.cli.destination import to_stdout
from wordsquares.cli.flags import with_flags
from wordsquares.errors import InputError
from wordsquares.request.options import ListOptions, Several


@with_flags(ListOptions)
def words(
    lists: Annotated[
        list[str] | None, typer.Argument(metavar="[LIST...]", help="Built-in lists or files.")
    ] = None,
    print_words: Annotated[
        bool, typer.Option("--print", help="Write the words, one a line.")
    ] = False,
    *,
    options: ListOptions,
) -> None:
    """Show the built-in lists, or what was read from the given ones."""
    from wordsquares.request.build import load_lists
    from wordsquares.words.builtin import BUILTIN_LISTS
    from wordsquares.words.wordlist import lexicon_of, notes_on, readings_of

    if not lists:
        if print_words:
            raise InputError("--print needs a list, as in: wordsquares words en --print")
        for each in BUILTIN_LISTS.values():
            to_stdout(f"{each.name:10} {each.description}\n{'':10} {each.credit}\n".encode())
        return
    with Meter() as meter:
        loaded = load_lists(Several(lists), options, meter)
        for note, reading in zip(notes_on(loaded), readings_of(loaded), strict=True):
            if print_words or not reading.report:
                meter.say(note.text)
    for reading in () if print_words else readings_of(loaded):
        if report := reading.report:
            text = "\n  ".join([report.name, *report.lines()]) + "\n"
            to_stdout(text.encode(errors="replace"))
    lexicon = lexicon_of(loaded)
    for length in sorted(lexicon.shelves):
        if print_words:
            to_stdout(("\n".join(lexicon.capital_words(length)) + "\n").encode())
        else:
            to_stdout(f"{length:3} letters: {len(lexicon.shelf(length).order):,}\n".encode())

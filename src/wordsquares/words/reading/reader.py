"""From a path, an upload or plain words to entries."""

import re
from collections.abc import Iterable
from pathlib import Path

from wordsquares.messages import msg
from wordsquares.words.reading.containers import Content, read_path, read_standard_input, unpack
from wordsquares.words.reading.decoding import decode, read_encoding
from wordsquares.words.reading.entries import Choices, Entries, Unreadable, Upload
from wordsquares.words.reading.layouts import plain_line_ends, read_text

STANDARD_INPUT = "-"


def given_entries(words: Iterable[str], choices: Choices) -> Entries:
    """Each string is one entry, whatever it holds."""
    text = "\n".join(word.strip().replace("\n", " ") for word in words)
    may_be_empty = choices.role == "exclude"
    return Entries(msg("the words given"), text, layout=msg("strings"), may_be_empty=may_be_empty)


def read_entries(source: Path | Upload | None, choices: Choices) -> Entries:
    """The entries of a file, or of standard input if there is no source."""
    if choices.encoding is not None:
        choices = choices._replace(encoding=read_encoding(choices.encoding))
    name = msg("standard input") if source is None else source.name or str(source)
    try:
        if isinstance(source, Path):
            entries = _from_bytes(read_path(source), name, choices)
        elif source is None:
            entries = _from_bytes(Content("", read_standard_input()), name, choices)
        elif isinstance(source.data, str):
            data = source.data.encode("utf-8", "replace")
            entries = _from_bytes(Content(name, data), name, choices._replace(encoding=None))
        else:
            entries = _from_bytes(Content(name, source.data), name, choices)
    except Unreadable as fault:
        raise fault.of_file(str(source) if isinstance(source, Path) else name) from None
    entries.may_be_empty = choices.role == "exclude"
    return entries


def _from_bytes(packed: Content, name: str, choices: Choices) -> Entries:
    content = unpack(packed)
    if content.is_workbook:
        from wordsquares.words.reading.workbooks import read_workbook

        return read_workbook(content.data, name, choices)
    text, encoding, is_guessed, doubt = decode(content.data, choices, content.affixes)
    entries = Entries(name, encoding=encoding, is_guessed=is_guessed)
    entries.doubts += filter(None, [doubt])
    # Files that were joined end to end have a byte-order mark at each seam.
    text = plain_line_ends(text.replace("\ufeff", ""))
    entries = _from_text(text, content.name, entries, choices)
    if content.data is not packed.data:
        entries.add_to_layout(msg("from an archive"))
    if content.passed_over:
        entries.advice.append(msg("Only {name} is read from the archive.", name=repr(content.name)))
    return entries


def _from_text(text: str, name: str, entries: Entries, choices: Choices) -> Entries:
    if re.match(r"\s*[\[{]", text):
        from wordsquares.words.reading.json_lists import read_json

        if read_json(text, name, entries, choices):
            return entries
        if re.match(r"\s*\[\s*'", text):  # A list as Python prints it.
            text = re.sub(r"'([^',\n]*)'", r"\1", text.strip().strip("[]"))
    return read_text(text, name, entries, choices)

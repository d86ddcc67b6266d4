"""From a path, an upload or plain words to entries."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from wordsquares.errors import InputError
from wordsquares.messages import msg
from wordsquares.words.reading.containers import Content, read_path, read_standard_input, unpack
from wordsquares.words.reading.decoding import code_pages, decode, read_encoding
from wordsquares.words.reading.entries import (
    MAX_WORDS,
    Choices,
    Entries,
    Unreadable,
    Upload,
    check_count,
)
from wordsquares.words.reading.headings import listed
from wordsquares.words.reading.layouts import read_layout
from wordsquares.words.reading.report import quoted
from wordsquares.words.reading.text import HEAD, Text

STANDARD_INPUT = "-"
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_NUMBERED_RUN = re.compile(r"(?m)^(?:\d+[.)] *[^\W\d]+(?:[,;.]?[ \t]+|[,;]|\.?$)){2,}$")
_ARTICLES = "|".join(listed("article"))
_NOUN = re.compile(rf"(?m)^([\d.)\-• ]*)((?:{_ARTICLES}) ([A-ZÀ-Þ]\w+))(?= *(?:$|[,;\t(–-]))")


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
            content = read_path(source)
        elif source is None:
            content = Content("", read_standard_input())
        elif isinstance(source.data, str):
            content = Content(name, source.data.encode("utf-8", "replace"))
            choices = choices._replace(encoding="utf-8")
        else:
            content = Content(name, source.data)
        entries = _read(unpack(content), name, choices)
    except Unreadable as fault:
        raise fault.of_file(str(source) if isinstance(source, Path) else name) from None
    entries.may_be_empty = choices.role == "exclude"
    return entries


def _read(content: Content, name: str, choices: Choices) -> Entries:
    if content.is_workbook:
        from wordsquares.words.reading.workbooks import read_workbook

        return read_workbook(content.data, name, choices)
    entries = Entries(name)
    body = _tidy(_decoded(content, entries, choices), entries)
    text = Text(body, content.name.lower(), entries, choices, content.affixes)
    _check_lines(text)
    read_layout(text)
    if content.is_packed:
        entries.details.append(msg("from {name} in an archive", name=quoted(content.name)))
    return entries


def _decoded(content: Content, entries: Entries, choices: Choices) -> str:
    named = given = None if choices.are_hints else choices.encoding
    pages = [*filter(None, [choices.encoding]), *code_pages(choices.language)]
    if said := re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET\s+(?:microsoft-)?([\w-]+)", content.affixes):
        with suppress(InputError):
            named = given or read_encoding(said[1].decode())
    body, entries.encoding, entries.guessed_word = decode(content.data, named, pages)
    if given and not entries.encoding.startswith(given[:6]):
        doubt = msg("it is plainly {found}, not {named}", found=entries.encoding, named=given)
        entries.doubts.append(doubt)
    if len(_CONTROL.findall(head := body[:HEAD].rstrip("\0"))) > max(1, len(head) // 50):
        raise Unreadable("is a binary file, not a word list. Save the words as text, CSV or xlsx.")
    if re.match(r"(?i)\s*<(\?xml|!doctype|html)", head):
        raise Unreadable("is a web page or XML, not a word list. Save the words as plain text.")
    return body


def _tidy(body: str, entries: Entries) -> str:
    """Plain line ends and commas, one numbered word a line, and nouns without their articles."""
    # Files that were joined end to end have a byte-order mark at each seam.
    body = body.rstrip("\0\x1a").replace("\ufeff", "")
    for line_end in ("\r\r\n", "\r\n", *"\r\v\f\x85\u2028\u2029"):
        body = body.replace(line_end, "\n")
    if not re.search("[,;\t]", body[:HEAD]):
        body = body.replace("、", ",").replace("，", ",").replace("،", ",")
    if _NUMBERED_RUN.search(body[:HEAD]):
        body = _NUMBERED_RUN.sub(lambda run: re.sub(r"[\d.),; \t]+", "\n", run[0]), body)

    def drop_article(match: re.Match[str]) -> str:
        entries.mended.add(msg("by dropping the article"), match[2])
        return match[1] + match[3]

    has_articles = 4 * len(_NOUN.findall(body[:HEAD])) > len(re.findall(".+", body[:HEAD]))
    return _NOUN.sub(drop_article, body) if has_articles else body


def _check_lines(text: Text) -> None:
    """Refuse too many entries before any is read. Only the top is read, to count its titles."""
    if (lines := text.body.count("\n") + 1) > MAX_WORDS:
        lines -= sum(1 for _ in re.finditer(r"\n(?=[\n#]|\Z)", text.body))
        top = replace(text, body=text.head.rpartition("\n")[0], entries=Entries(""))
        with suppress(Unreadable):
            read_layout(top)
        check_count(lines - sum(group.total for group in top.entries.skipped.groups()))

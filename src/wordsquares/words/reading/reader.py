"""From a path, an upload or plain words to entries."""

import re
from collections.abc import Iterable
from pathlib import Path

from wordsquares.messages import msg
from wordsquares.words.reading.containers import Content, content_of, decode, read_encoding, unpack
from wordsquares.words.reading.entries import Choices, Entries, Unreadable, Upload
from wordsquares.words.reading.layouts import check_lines, read_layout
from wordsquares.words.reading.text import HEAD, Text, listed, most

STANDARD_INPUT = "-"
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_BINARY_SHARE = 0.02  # Of control characters.
_NOUN_SHARE = 0.25  # Of lines that start with an article, in a list of nouns.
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
    if isinstance(source, Upload) and isinstance(source.data, str):
        choices = choices._replace(encoding="utf-8")
    try:
        entries = _read(unpack(content_of(source)), name, choices)
    except Unreadable as fault:
        raise fault.of_file(str(source) if isinstance(source, Path) else name) from None
    entries.may_be_empty = choices.role == "exclude"
    return entries


def _read(content: Content, name: str, choices: Choices) -> Entries:
    if content.is_workbook:
        from wordsquares.words.reading.workbooks import read_workbook

        return read_workbook(content.data, name, choices)
    entries = Entries(name)
    head = (body := decode(content, entries, choices))[:HEAD].rstrip("\0")
    if len(_CONTROL.findall(head)) > max(1, len(head) * _BINARY_SHARE):
        raise Unreadable("is a binary file, not a word list. Save the words as text, CSV or xlsx.")
    if re.match(r"(?i)\s*<(\?xml|!doctype|html)", head):
        raise Unreadable("is a web page or XML, not a word list. Save the words as plain text.")
    body = _tidy(body, entries)
    text = Text(body, content.name.lower(), entries, choices, content.affixes)
    check_lines(text)
    read_layout(text)
    return entries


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

    has_articles = most(map(_NOUN.match, re.findall(".+", body[:HEAD])), _NOUN_SHARE)
    return _NOUN.sub(drop_article, body) if has_articles else body

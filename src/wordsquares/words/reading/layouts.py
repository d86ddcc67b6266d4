"""Find how a text sets out its words, and take them from it."""

import csv
import re
from collections.abc import Iterator, Sequence

from wordsquares.messages import Message, msg, sentences
from wordsquares.words.reading.columns import word_share
from wordsquares.words.reading.entries import (
    MAX_LINES,
    Ambiguous,
    Choices,
    Entries,
    Unreadable,
    check_count,
)
from wordsquares.words.reading.headings import (
    COMMENT,
    RULE,
    TITLE,
    count_titles,
    is_word,
    stands_out,
)
from wordsquares.words.reading.report import quoted
from wordsquares.words.reading.scores import NUMBER
from wordsquares.words.reading.tables import read_table, take_words

_HEAD = 4000
_DELIMITERS = {
    "\t": msg("separated by tabs"),
    ";": msg("separated by semicolons"),
    "|": msg("separated by bars"),
    ",": msg("separated by commas"),
}
_ARTICLE = msg("by dropping the article")
_DASH, _GAP = r"\s[-–—=]+(?:\s|$)|[–—=]|:(?:\s|$|(?=\D))", r"\s{2,}"
_MARKER = re.compile(
    r"(?:\(?\d{1,7}(?:[.)]+(?![\d,;])|\s?[-–—:]\s)|[a-zа-я]\)|[a-z]\.\s|[-*+–—>]\s"
    r"|[•·◦▪●‣○■□►➢☐☑✓✔\uf0a7\uf0b7\uf0d8\uf0fc])"
    r"\s*(?:\[[ xX]\]\s*)?(?=\S)"
)
_NUMBERED_RUN = re.compile(r"(?m)^(?:\d+[.)] *[^\W\d]+(?:[,;.]?[ \t]+|[,;]|\.?$)){2,}$")
_LENGTH_HEADING = re.compile(
    r"(?i)(?:(?:слова|words|wörter) )?(?:(?:из|на|of|with|mit) )?"
    r"\d\d?[ -](?:буквы?|letters?|buchstaben)(?: words)?"
)
_COMMAS = "、，،"
_REMARK = re.compile(r"(?<=\S)\s+(?:#|//)(?:\s.*)?$")
_SCORED = re.compile(rf"(?:(\d\S*)\s+)?([^\d\s,;][^\d,;\t|:]*?)(?:\s+({NUMBER}))?")
_SMALL_WORDS = frozenset(
    "a an the of to in for with that is or and в на и с для из не или "  # noqa: SIM905
    "der die das ein eine und mit von für".split()
)


def plain_line_ends(text: str) -> str:
    text = text.rstrip("\0\x1a")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    for sign in "\v\f\x85\u2028\u2029":
        text = text.replace(sign, "\n")
    if text.count("\n") > MAX_LINES:
        while "\n\n" in text:
            text = text.replace("\n\n", "\n")
        check_count(text.count("\n"))
    return text


def read_text(text: str, name: str, entries: Entries, choices: Choices) -> Entries:
    name = name.lower()
    expects_header = name.endswith((".csv", ".tsv"))
    if text.replace("\n", "").isalpha():
        return _one_a_line(text, entries, expects_header)
    if re.match(r"(?i)\s*<(\?xml|!doctype|html)", text):
        raise Unreadable("is a web page or XML, not a word list. Save the words as plain text.")
    if _is_hunspell(text[:_HEAD], name):
        return _hunspell(text, entries)
    if declared := re.match(r'(?i)"?sep=(.)"?\n', text):
        return _delimited(text[declared.end() :].split("\n"), declared[1], entries, choices)
    if not re.search("[,;\t]", text[:_HEAD]):
        for comma in _COMMAS:
            text = text.replace(comma, ",")
    text = _without_articles(text, entries)
    if _NUMBERED_RUN.search(text[:_HEAD]):  # 1. cat, 2. dog
        text = _NUMBERED_RUN.sub(lambda run: re.sub(r"[\d.),; \t]+", "\n", run[0]), text)
    lines = text.split("\n")
    sample = [_bare(line[:_HEAD]) for line in lines[:200] + lines[200 :: len(lines) // 300 + 1]]
    sample = [line for line in sample if line and not _set_aside_as(line)]
    separator = _separator(sample)
    if separator in _DELIMITERS:
        return _delimited(lines, separator, entries, choices)
    if separator == _DASH and 2 * sum(": " in line for line in sample) > len(sample):
        # Among lines of `word: clue`, a colon at the end is an empty clue and not a heading.
        lines = [re.sub(r"^\s*(\w+):\s*$", r"\1", line) for line in lines]
    lines = _bare_lines(lines, entries)
    if separator == _DASH:
        _pairs(lines, entries, choices)
    elif separator == _GAP:
        entries.layout = msg("columns set apart by spaces")
        read_table((re.split(_GAP, line) for line in lines), entries, choices)
    elif _has_numbers(sample):
        entries.layout = msg("words with numbers")
        read_table(map(_split_numbers, lines), entries, choices)
    elif not _spaced(lines, sample, entries, choices):
        _one_a_line("\n".join(lines), entries, expects_header)
    return entries


def _without_articles(text: str, entries: Entries) -> str:
    """German lists for learners give each noun as "der Hund"."""
    noun = re.compile(r"(?m)^([\d.)\-• ]*)((?:der|die|das) ([A-ZÄÖÜ]\w+))(?= *(?:$|[,;\t(–-]))")
    lines = [line for line in text[:_HEAD].split("\n") if line]
    if 4 * sum(bool(noun.match(line)) for line in lines) <= len(lines):
        return text

    def drop(match: re.Match[str]) -> str:
        entries.mended.add(_ARTICLE, match[2])
        return match[1] + match[3]

    return noun.sub(drop, text)


def _one_a_line(text: str, entries: Entries, expects_header: bool) -> Entries:
    text = text.lstrip("\n")
    titles = count_titles(text[:_HEAD].split("\n"), entries, expects_header)
    entries.text = "".join(text.split("\n", titles)[titles:]) if titles else text
    return entries


def _is_hunspell(head: str, name: str) -> bool:
    has_count = re.match(r"\s*\d+[ \t]*(#.*)?\n", head) is not None
    has_flags = re.search(r"(?m)^[^\s/;,]+/\S", head) is not None
    is_named = name.endswith(".dic")
    return (has_flags and (has_count or is_named)) or (has_count and is_named and ";" not in head)


def _hunspell(text: str, entries: Entries) -> Entries:
    lines = re.sub(r"\A\s*\d+[ \t]*(#.*)?\n", "", text).split("\n")
    flags = re.compile(r"/|\t| +\w\w:")
    for place, line in enumerate(lines):
        if line.startswith(("#", "/", "\t", " ")) and not is_word(line.strip().split("/")[0]):
            if line.strip():
                entries.skipped.add(COMMENT, line.strip())
            lines[place] = ""
        else:
            lines[place] = flags.split(line.strip(), 1)[0]
    entries.text, entries.layout = "\n".join(lines), msg("Hunspell dictionary")
    entries.advice.append(msg("Only the stems are read; the affix rules are not applied."))
    return entries


def _bare(line: str) -> str:
    """A line with no padding, bullet, number or comment at its end."""
    line = line.strip()
    if marker := _MARKER.match(line):
        line = line[marker.end() :]
    if ("#" in line or "//" in line) and len(line) < _HEAD:
        line = _REMARK.sub("", line)
    return line


def _set_aside_as(line: str) -> str | None:
    if line.startswith(("#", "//", "```", "; ", ";; ", "% ")):
        return COMMENT
    is_heading = line.endswith(":") or re.fullmatch(r"\[[^,]*\]|[=-]{2,} .* [=-]{2,}", line)
    return TITLE if is_heading or _LENGTH_HEADING.fullmatch(line) else None


def _bare_lines(lines: list[str], entries: Entries) -> list[str]:
    for place, line in enumerate(lines):
        if line and not line.isalpha():
            lines[place] = bare = _bare(line)
            if reason := _set_aside_as(bare):
                entries.skipped.add(reason, bare)
                lines[place] = ""
            elif RULE.fullmatch(bare):
                lines[place] = ""
    return lines


def _separator(sample: Sequence[str]) -> str | None:
    """The sign that most often sets a word apart, if enough lines have one."""
    lines = [re.sub(r'"[^"]*"', lambda m: re.sub(r"\W", "", m[0]) or " ", x) for x in sample]
    lines = [line for line in lines if not RULE.fullmatch(line)]
    merits = {}
    for separator in (*_DELIMITERS, _DASH, _GAP):
        pattern = re.escape(separator) if separator in _DELIMITERS else separator
        rows = [[cell.strip() for cell in re.split(pattern, line)] for line in lines]
        # Prose has commas and dashes too, so a title or a stray line is not enough for them.
        is_firm = separator in ("\t", ";")
        counted = rows if is_firm or len(rows) < 3 else rows[1:]
        split = [row for row in counted if len(row) > 1]
        has_long_run = any(len(row) > 3 and word_share(row) > 0.7 for row in rows)
        if len(split) >= max(1, len(counted) * (0.02 if is_firm else 0.2)) or (
            has_long_run and len(rows) < 10
        ):
            split = [row for row in rows if len(row) > 1]
            merits[separator] = sum(0.1 + is_word(x[0]) + any(map(is_word, x)) for x in split)
    best = max(merits, key=merits.__getitem__, default=None)
    # In "cat 3,5" the comma belongs to the number.
    return None if best == "," and _has_numbers(sample) else best


def _delimited(lines: list[str], delimiter: str, entries: Entries, choices: Choices) -> Entries:
    def attempt(rows: Iterator[list[str]]) -> Entries:
        fresh = entries.blank()
        fresh.layout = _DELIMITERS.get(delimiter, msg("separated by {sign}", sign=repr(delimiter)))
        read_table(rows, fresh, choices, separator=delimiter)
        return fresh

    def unmarked() -> Iterator[str]:
        for line in lines:
            if len(line) > MAX_LINES:
                check_count(line.count(delimiter))
            marker = None if line[:1].isalpha() and line[1:2] != ")" else _MARKER.match(line)
            # In a table "1.<tab>" is a column of its own, which a header may name.
            yield line[marker.end() :] if marker and delimiter not in marker[0] else line

    if delimiter != '"' and any('"' in line for line in lines):
        try:
            return attempt(_quoted_rows((f"{line}\n" for line in unmarked()), delimiter))
        except csv.Error:
            # A stray quote must not swallow the lines after it.
            return attempt(_split_line(line, delimiter) for line in unmarked())
    return attempt(line.split(delimiter) for line in unmarked())


def _quoted_rows(lines: Iterator[str], delimiter: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ", strict=True)


def _split_line(line: str, delimiter: str) -> list[str]:
    try:
        return next(_quoted_rows(iter([line.rstrip()]), delimiter), [])
    except csv.Error:
        return line.split(delimiter)


def _pairs(lines: Sequence[str], entries: Entries, choices: Choices) -> None:
    """`word - clue`, unless it is `topic: word, word, word`."""
    dash = re.compile(_DASH)
    ends = [row[1] for line in lines[:200] if len(row := dash.split(line, 1)) > 1]
    runs = [[cell.strip() for cell in re.split("[,;]", end)] for end in ends]
    are_lists = sum(len(run) > 2 and word_share(run) > 0.7 for run in runs) > 0.6 * len(runs)
    column = None if choices.are_hints else choices.column
    heads = [row[0].strip() for line in lines[:200] if len(row := dash.split(line, 1)) > 1]
    # "A: ant, ape" and "3 letters: cat, dog" have no word before the sign.
    is_index = bool(heads) and all(
        (len(x) == 1 and x != x.swapcase()) or _LENGTH_HEADING.fullmatch(x) for x in heads
    )
    if (are_lists and column == "2") or (is_index and not column and choices.role != "clues"):
        entries.layout, entries.has_columns = msg("lists of words, each after a heading"), True
        take_words(
            (x for line in lines for x in re.split("[,;]", dash.split(line, 1)[-1])), entries
        )
        return
    if are_lists and not column and choices.role != "clues":
        mend = msg("Give {--column 1} for the first words, or {--column 2} for the lists.")
        raise _unclear(
            msg("has lines that are either a word and its clue or a topic and its words."),
            mend,
            choices,
        )
    entries.layout = msg("pairs around a dash or colon")
    # What stands before a dash is the word, even when a single word explains it.
    role = choices._replace(role="clues")
    read_table((dash.split(line, 1) for line in lines), entries, role)


def _unclear(fault: Message, mend: Message, choices: Choices) -> Ambiguous:
    return Ambiguous(
        sentences(fault, msg("Save it as one word a line.") if choices.are_hints else mend)
    )


def _has_numbers(sample: Sequence[str]) -> bool:
    return 2 * sum(len(_split_numbers(line)) > 1 for line in sample) > len(sample)


def _split_numbers(line: str) -> list[str]:
    if len(line) > 200 or not (match := _SCORED.fullmatch(line)) or "," in (match[1] or "")[-1:]:
        return [line]
    after = match[3] or ""
    is_one_number = re.fullmatch(r"\d{1,3}( \d{3})+", after)
    return [
        *filter(None, match.groups()[:2]),
        *([after] if is_one_number else after.split(" ") * bool(after)),
    ]


def _spaced(lines: list[str], sample: Sequence[str], entries: Entries, choices: Choices) -> bool:
    """Take words that run on with spaces. False if the lines are single words and phrases."""
    rows = [line.split() for line in sample]
    tokens = [token for row in rows for token in row]
    column = None if choices.are_hints else choices.column
    long_rows = [row for row in rows[len(rows) > 1 :] if len(row) > 1]
    is_spaced = len(long_rows) > 0.7 * (len(rows) - 1) or (
        bool(long_rows) and sum(map(len, long_rows)) > 0.75 * len(tokens) > 2 * len(rows)
    )
    # The last line of a run may hold a single word.
    if len(rows) > 1 and all(len(row) > (4 if len(rows) == 2 else 2) for row in rows[:-1]):
        is_spaced = True
    if not long_rows and not is_spaced:
        return False
    if column != "all":
        if not is_spaced:
            return False
        if column:
            entries.layout = msg("separated by spaces")
            read_table((x.split(None, 1 if column == "1" else -1) for x in lines), entries, choices)
            return True
        full = rows[:-1] if len(rows) > 2 else rows
        small = sum(token.lower() in _SMALL_WORDS for token in tokens)
        is_prose = len(rows) > 1 and (small > 0.12 * len(tokens) or word_share(tokens) < 0.7)
        if is_prose or sum(map(len, full)) < 2.6 * len(full):
            if choices.role == "clues":
                read_table((line.split(None, 1) for line in lines), entries, choices)
                return True
            if choices.phrases or (len(rows) == 1 and not is_word("".join(tokens))):
                return False
            raise _unclear(
                msg(
                    "has several words on a line, which may be a list, a phrase, or a word "
                    "and a clue."
                ),
                msg(
                    "Give {--column all} for every word, {--column 1} for the first, "
                    "or {--phrases} to join."
                ),
                choices,
            )
        if choices.phrases and len(rows) > 1 and len(tokens) < 4 * len(rows):
            return False
    entries.layout, entries.has_columns = msg("words separated by spaces"), True
    first = next((place for place, line in enumerate(lines) if line), 0)
    if rows and stands_out(rows[0][0], tokens[len(rows[0]) :]) and len(rows[0]) != len(rows[1]):
        entries.skipped.add(TITLE, lines[first])
        lines[first] = ""
    elif [*map(bool, lines[first + 1 : first + 3])] == [False, True]:
        entries.doubts.append(
            msg(
                "{line} is read as words (if it is a title, put # before it)",
                line=quoted(lines[first]),
            )
        )
    take_words((match[0] for line in lines for match in re.finditer(r"\S+", line)), entries)
    return True

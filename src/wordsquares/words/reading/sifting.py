"""From entries to words: fold them, and account for each one that is skipped."""

import io
import re
from typing import NamedTuple

import numpy as np

from wordsquares.errors import InputError
from wordsquares.messages import if_offered, joined, msg, sentences
from wordsquares.words.languages import language_of
from wordsquares.words.letters import Fold, fold_text
from wordsquares.words.lexicon import Lexicon, shelve
from wordsquares.words.reading.entries import Entries, Unreadable, check_count
from wordsquares.words.reading.mending import JOINABLE, LATIN, LIKE_LATIN, LONGEST, MIXED, Mender
from wordsquares.words.reading.report import Report, Tally, quoted
from wordsquares.words.reading.text import lines_of

_ON_PHRASES = msg("{--phrases} joins the letters of entries with a space, hyphen or apostrophe.")
_FILTER = "grep -v '^[[:upper:]]'"


class Reading(NamedTuple):
    lexicon: Lexicon
    summary: str
    is_clean: bool = True
    report: Report | None = None  # Built-in lists have none.


def sift(entries: Entries, fold: Fold, language: str | None, phrases: bool = False) -> Reading:
    skipped, mended = Tally(*entries.skipped.groups()), Tally(*entries.mended.groups())
    text = _words_only(entries.text, Mender(skipped, mended, language, phrases))
    advice = [*entries.advice, *_on_names(text, language)]
    text = fold_text(text, fold, language)
    total = np.count_nonzero(_line_lengths(text))
    try:
        check_count(int(total))
        alphabet, shelves = shelve(text, entries.scores if total else None)
    except Unreadable as fault:
        raise fault.of_file(entries.name) from None
    except InputError as fault:
        raise InputError(joined(": ", [entries.name, fault.message])) from None
    clues: dict[str, str] = {}
    for word, clue in zip(lines_of(text), entries.clues, strict=True) if entries.clues else ():
        if word and clue:
            clues.setdefault(word, clue)
    samples = (
        msg("clues from {column}, such as {clue}", column=entries.clue_column, clue=quoted(clue))
        for clue in clues.values()
    )
    lexicon = Lexicon(alphabet, shelves, entries.name, language, fold, clues)
    if not phrases and any(group.reason in JOINABLE for group in skipped.groups()):
        advice.append(_ON_PHRASES)
    report = Report(
        entries.name,
        entries.encoding,
        entries.guessed_word,
        joined(", ", [entries.layout, *entries.details]),
        {length: len(shelf.order) for length, shelf in shelves.items()},
        int(total) - len(lexicon),
        sum(int(np.isfinite(shelf.scores).sum()) for shelf in shelves.values()),
        len(clues),
        next(samples, ""),
        skipped.groups(),
        mended.groups(),
        tuple(entries.doubts),
        tuple(advice),
    )
    if not total and not entries.may_be_empty:
        raise InputError(
            "There are no words in {file}: {cause}. {mend}",
            file=entries.name,
            cause=joined("; ", report.oddities()) or msg("it is empty"),
            mend=sentences(*advice) or msg("Give a list with one word a line."),
        )
    return Reading(lexicon, report.summary, report.is_clean, report)


def _line_lengths(text: str) -> "np.ndarray[tuple[int, ...], np.dtype[np.intp]]":
    # Latin-1 keeps one byte a character, and is the quickest to write.
    points = np.frombuffer(text.encode("latin-1", "replace"), np.uint8)
    return np.diff(np.flatnonzero(points == ord("\n")), prepend=-1, append=len(points)) - 1


def _words_only(text: str, mender: Mender) -> str:
    """The same lines, each now a word or blank, so that scores and clues keep their places."""
    may_mix = not text.isascii() and all(re.search(x, text) for x in (LIKE_LATIN, LATIN))
    is_clean = not may_mix and "ʼ" not in text and text.replace("\n", "").isalpha()
    if is_clean and _line_lengths(text).max() <= LONGEST:
        return text
    has_full_stops = 2 * (text + "\n").count(".\n") > int(np.count_nonzero(_line_lengths(text)))
    mended = io.StringIO()
    for line in lines_of(text):
        is_plain = line.isalpha() and len(line) <= LONGEST and "ʼ" not in line
        if line and (not is_plain or (may_mix and MIXED.search(line))):
            line = mender.word(line, has_full_stops)
        mended.write(line + "\n")
    return mended.getvalue()[:-1]


def _on_names(text: str, language: str | None) -> list[str]:
    """Capitals in a mostly lower-case list mark names, unless all nouns have them."""
    starts = range(0, len(text), max(2000, len(text) // 50))
    sample = [x for at in starts for x in text[at : at + 2000].split()[bool(at) :]]
    names = [word for word in sample if word[0].isupper()]
    if language_of(language).capitalises_nouns or not 0 < 2 * len(names) < len(sample):
        return []
    kept = msg("Capitalised entries such as {example} are kept.", example=quoted(names[0]))
    mend = msg(
        "To drop them, pipe the list through {filter} and give - as the list.", filter=_FILTER
    )
    return [sentences(kept, if_offered(mend))]

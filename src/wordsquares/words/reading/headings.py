"""Telling headers and titles from words."""

import re
from collections.abc import Sequence

from wordsquares.messages import msg
from wordsquares.words.languages import languages
from wordsquares.words.letters import fold_text, is_mark
from wordsquares.words.reading.entries import Entries
from wordsquares.words.reading.report import quoted

TITLE = msg("as a title or header")
COMMENT = msg("as a comment")
RULE = re.compile(r"[-=_*~+|:–—─\s]{3,}")

# In this order, so that "word length" is not a column of words and "frequency rank" not of scores.
_COLUMNS = ("other", "score", "clue", "aside", "word", "term")


def listed(kind: str) -> list[str]:
    """The words that the built-in languages have for this."""
    return [name for each in languages().values() for name in each.headers.get(kind, "").split()]


_KINDS = {name: kind for kind in _COLUMNS for name in listed(kind)}
TOTALS = frozenset(listed("total"))


def _names_in(cell: str) -> list[str]:
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", cell[:100])
    return re.findall(r"[^\W\d_]+", fold_text(spaced, "accents"))


def kind_of(cell: str) -> str | None:
    """What a column with this header holds, if the header is a known one."""
    if cell in ("#", "№", "№ п/п"):
        return "other"
    names = _names_in(cell)
    kinds = {_KINDS.get(name) for name in names} if len(names) <= 3 else set()
    return next((kind for kind in _COLUMNS if kind in kinds), None)


def is_word(cell: str) -> bool:
    return cell.isalpha() or (cell[:1].isalpha() and all(c.isalpha() or is_mark(c) for c in cell))


def word_share(cells: Sequence[str]) -> float:
    filled = [cell for cell in cells if cell]
    return sum(map(is_word, filled)) / max(1, len(filled))


def _style(text: str) -> tuple[bool, bool]:
    return text[:1].isupper(), text.replace("ß", "").isupper()


def stands_out(first: str, rest: Sequence[str]) -> bool:
    """Whether an entry is alone in its use of capitals."""
    styles = {_style(entry) for entry in rest if len(entry) > 1}
    return len(first) > 1 and len(styles) == 1 and _style(first) not in styles


def count_titles(head: Sequence[str], entries: Entries, expects_header: bool = False) -> int:
    """How many lines at the top of a column are titles. They are reported, as is a near miss."""
    filled = [place for place, line in enumerate(head) if line and not RULE.fullmatch(line)]
    start = 0
    for number, place in enumerate(filled[:5]):
        line, later = head[place], filled[number + 1 :]
        rest = [head[each] for each in later]
        is_named = kind_of(line) == "word" or (kind_of(line) == "term" and expects_header)
        if not rest and not (is_named and expects_header):
            break
        is_apart = len(later) > 1 and later[0] - place > 1 and later[1] - later[0] == 1
        is_apart |= bool(RULE.fullmatch("".join(head[place + 1 : place + 2])))
        is_odd = stands_out(line, [each for each in rest if is_word(each)])
        if " " in line:
            is_title = is_apart or any(_KINDS.get(x) == "word" for x in _names_in(line))
            is_doubtful = False
        elif is_named:
            is_title, is_doubtful = is_odd or is_apart or expects_header, True
            expects_header = False
        else:
            is_title = is_apart and (is_odd or line.istitle())
            is_doubtful = is_apart or (is_odd and len(rest) > 2) or kind_of(line) == "term"
        if is_title:
            entries.skipped.add(TITLE, line)
            start = place + 1
            continue
        if is_doubtful and is_word(line):
            doubt_first(line, entries)
        break
    return start


def doubt_first(word: str, entries: Entries) -> None:
    entries.doubts.append(
        msg("{word} is kept as a word (if it is a title, put # before it)", word=quoted(word))
    )

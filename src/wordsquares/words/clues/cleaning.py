"""Cut a dictionary's definition down to a clue, or find that it holds none."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from wordsquares.words.clues.stems import gives_away

LONGEST = 90
_SHORT = 70
# A definition cut to less than this names only a kind of thing: "a tall plant".
_SHORTEST_CUT = 30
# Uses in a billion words. A clue of one or two words is no help unless they are known.
_KNOWN = 150

_BRACKETS = re.compile(r" ?(\([^()]*\)|\[[^\[\]]*\])")
_PLAIN = re.compile(r"[a-zA-ZÀ-ÿа-яА-ЯёЁ0-9][a-zA-ZÀ-ÿа-яА-ЯёЁ0-9 ,'’«»„“%—–-]*")
_WORD = re.compile(r"[^\W\d_]+")


class Style(NamedTuple):
    """How one language's definitions are worded."""

    language: str
    parts: int  # How many of the parts between semicolons may be tried. Later ones are remarks.
    junk: re.Pattern[str]  # Found in a part that is not a definition, or is left unfinished.
    unfit: re.Pattern[str]  # Found in lower-case text that does not suit a family page.
    asides: re.Pattern[str]  # Where a remark begins that a definition can always spare.
    clauses: re.Pattern[str]  # Where a definition that is too long may be cut.
    vague: re.Pattern[str]  # Found in a cut that has lost what told the thing from its kind.


class Cleaner:
    def __init__(self, style: Style, unfit: Iterable[str], rates: Mapping[str, float]) -> None:
        self._style, self._unfit = style, frozenset(unfit)
        self.rates = rates

    def is_unfit(self, text: str) -> bool:
        text = text.lower().replace("ё", "е")
        return bool(self._style.unfit.search(text)) or not self._unfit.isdisjoint(
            _WORD.findall(text)
        )

    def clue(self, word: str, definition: str, longest: int = LONGEST) -> str | None:
        """The first part of the definition that stands as a clue, not yet capitalised."""
        if not definition or self.is_unfit(definition):
            return None
        parts = _without_brackets(definition).split(";")[: self._style.parts]
        for place, part in enumerate(parts):
            part = self._style.asides.split(part, maxsplit=1)[0].strip(" ,.:")
            if place and self._style.clauses.match(f", {part}"):
                break
            for text in self._shortenings(word, part, longest):
                if self._stands(word, text):
                    return text
            if len(part) > longest:
                break
        return None

    def _shortenings(self, word: str, text: str, longest: int) -> Iterator[str]:
        items = text.split(", ")
        if len(items) > 1 and all(" " not in item for item in items):
            language = self._style.language
            kept = [item for item in items if not gives_away(word, item, language)]
            yield ", ".join(kept[:4])
            return
        if len(text) <= longest:
            yield text
        # A cut also saves a definition whose tail holds the answer.
        ends = [match.start() for match in self._style.clauses.finditer(text, 0, longest + 30)]
        ends = [end for end in ends if _SHORTEST_CUT <= end <= longest]
        for end in sorted(ends, key=lambda end: (end > _SHORT, -end)):
            cut = text[:end].rstrip(" ,")
            if not self._style.vague.search(cut):
                yield cut

    def _stands(self, word: str, text: str) -> bool:
        if len(text) < 3 or not _PLAIN.fullmatch(text) or self._style.junk.search(text):
            return False
        if text.count("«") != text.count("»") or text.count("„") != text.count("“"):
            return False
        words = _WORD.findall(text.casefold().replace("ё", "е"))
        if len(words) < 3 and not any(self.rates.get(w, 0) >= _KNOWN for w in words if len(w) > 2):
            return False
        return not gives_away(word, text, self._style.language)


def _without_brackets(text: str) -> str:
    count = 1
    while count:
        text, count = _BRACKETS.subn("", text)
    return " ".join(text.split()).replace(" ,", ",")

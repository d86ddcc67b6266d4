"""The library's messages as the page shows them: in its language, and with no command-line flags.

A message is matched against templates. In a template `{a}` to `{f}` stand for any text, `{n}` and
`{m}` for numbers, and a capital, such as `{T}`, for text that is itself a message. What matches no
template is shown as it is.
"""

import re
from functools import cache

from wordsquares.web.wording_en import ENGLISH
from wordsquares.web.wording_ru import RUSSIAN

_FIELD = re.compile(r"\{(\w)\}")
_JOINT = re.compile(r"((?<=\.) (?=[A-Z-])|; )")
_LONGEST = 3000  # Matching takes more than linear time.
_MOST_JOINTS = 30


def in_language(message: str, language: str) -> str:
    if len(message) > _LONGEST or len(_JOINT.findall(message)) > _MOST_JOINTS:
        return message
    for pattern, wording in _templates(language):
        if match := pattern.fullmatch(message):
            fields = {name: _field(name, x, language) for name, x in match.groupdict().items()}
            return wording.format_map(fields).strip()
    first, *rest = _JOINT.split(message, 1)
    if not rest:
        return message
    return (in_language(first, language) + rest[0] + in_language(rest[1], language)).strip()


def _field(name: str, text: str, language: str) -> str:
    if name.isupper():
        return in_language(text, language)
    return text.replace(",", "\xa0") if name in "nm" and language == "ru" else text


@cache
def _templates(language: str) -> list[tuple[re.Pattern[str], str]]:
    table = RUSSIAN if language == "ru" else ENGLISH
    return [(_pattern(template), wording) for template, wording in table.items()]


def _pattern(template: str) -> re.Pattern[str]:
    parts = _FIELD.split(template)
    parts[::2] = map(re.escape, parts[::2])
    parts[1::2] = [f"(?P<{x}>{_stands_for(x)})" for x in parts[1::2]]
    return re.compile("".join(parts), re.DOTALL)


def _stands_for(name: str) -> str:
    if name in "nm":
        return r"-?\d[\d,.]*?"
    # Plain text never runs on into another sentence or clause, which has a template of its own.
    return ".+?" if name.isupper() else r"(?:(?!\. [A-Z][a-z]|; ).)*?"

"""Turn a definition in the Russian Wiktionary's markup into plain text and its usage labels."""

import re

_EXAMPLES = re.compile(r"\{\{(?:[Пп]ример|семантика)|\s\|\||◆|\n")
_HIDDEN = re.compile(r"<!--.*?(?:-->|$)|<ref.*?(?:</ref>|/>|$)|''+|[\u0300\u0301\xad]")
_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]")
_TEMPLATE = re.compile(r"\{\{([^{}]*)\}\}")
_SPELLED_OUT = {"-": " — ", "итп": " и т. п.", "итд": " и т. д."}
# These build a definition on another word: "action of the verb", "diminutive of".
_DERIVING = re.compile(
    "действие|свойство|состояние|соотн|наречие|прич|женск|умласк|уменьш|ласк|увелич|сокр|аббр"
    "|гипокор|отчество|морфема|хим-элем|страд|однокр|совершить"
)


def plain_text(markup: str) -> tuple[str, list[str]]:
    """The definition without its examples, and the names of the labels that it bore."""
    labels: list[str] = []

    def expand(template: re.Match[str]) -> str:
        name, *arguments = (each.strip() for each in template[1].split("|"))
        if name in _SPELLED_OUT:
            return _SPELLED_OUT[name]
        if name == "=":
            return "; ".join(filter(None, reversed(arguments[:2])))
        if name == "выдел":
            return "".join(arguments[:1])
        labels.append(" ".join(arguments[:1]) if name.startswith("помета") else name)
        # The mark spoils just this part of the definition, up to the next semicolon.
        return "*" if _DERIVING.match(name) else ""

    text = _EXAMPLES.split(markup, maxsplit=1)[0]
    text = _LINK.sub(r"\1", _HIDDEN.sub("", text)).replace("&nbsp;", " ")
    count = 1
    while count:
        text, count = _TEMPLATE.subn(expand, text)
    return " ".join(text.split()).lstrip(" ,;:."), labels

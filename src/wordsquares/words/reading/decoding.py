"""From bytes to text: by a mark, by what the user or the file says, or by a guess."""

import codecs
import re
from typing import NamedTuple

from wordsquares.errors import InputError
from wordsquares.messages import msg, sentences
from wordsquares.words.reading.entries import Ambiguous, Choices, Unreadable
from wordsquares.words.reading.likeness import strangeness
from wordsquares.words.reading.report import quoted

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le", codecs.BOM_UTF32_BE: "utf-32-be", codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be",
}  # fmt: skip
_CODE_PAGES = ("cp1252", "cp1251", "koi8-r", "cp866")
# Each with its handicap, in the units of `strangeness`.
_RARER_PAGES = {
    **dict.fromkeys(("cp1250", "cp1254", "cp1257", "cp1253", "cp1255", "cp1256"), 3.0),
    **dict.fromkeys(("cp850", "mac-roman", "mac-cyrillic", "iso8859-5"), 5.0),
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_SAMPLE = 2**14
# In the units of `strangeness`: the lead that a guess needs, what a hint is worth, and the most
# that a letter of real words averages.
_LEAD, _HINT, _GIBBERISH = 1.0, 6.0, 4.6
_SURE = 4.0  # With a smaller lead, the runner-up is named.


class Decoded(NamedTuple):
    text: str
    encoding: str
    is_guessed: bool = False
    doubt: str | None = None


def read_encoding(name: str) -> str:
    """Python's name for an encoding."""
    try:
        b"word".decode(name, "replace")
        return codecs.lookup(name).name
    except (LookupError, ValueError):
        raise InputError(
            "{--encoding} takes a name such as utf-8, utf-16, cp1251 or koi8-r, not '{name}'.",
            name=name,
        ) from None


def decode(data: bytes, choices: Choices, affixes: bytes = b"") -> Decoded:
    """Bytes that are not of the encoding become U+FFFD, so that their entries get reported."""
    named = None if choices.are_hints else choices.encoding
    decoded = _decode(data, named or _declared(affixes), choices)
    head = decoded.text[:_SAMPLE].rstrip("\0")
    if len(_CONTROL.findall(head)) > max(1, len(head) // 50):
        if named:
            raise Unreadable(
                "is not {named} text. Check the file, or leave out {--encoding}.", named=named
            )
        raise _binary()
    if named and not decoded.encoding.startswith(named):
        return decoded._replace(
            doubt=msg("it is plainly {found}, not {named}", found=decoded.encoding, named=named)
        )
    return decoded


def _binary() -> Unreadable:
    return Unreadable("is a binary file, not a word list. Save the words as text, CSV or xlsx.")


def _declared(affixes: bytes) -> str | None:
    if not (match := re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET\s+(?:microsoft-)?([\w-]+)", affixes)):
        return None
    try:
        return read_encoding(match[1].decode())
    except InputError:
        return None


def _decode(data: bytes, named: str | None, choices: Choices) -> Decoded:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return Decoded(data[len(mark) :].decode(encoding, "replace"), encoding)
    wide = _wide_encoding(data[:_SAMPLE])
    if named:
        if wide and wide.startswith(named):
            named = wide  # "utf-16" leaves the byte order open.
        # One --encoding serves all the lists of a request, and must not garble those in UTF-8.
        elif not data.isascii() and _is_plainly_utf8(_telling_part(data)):
            named = "utf-8"
        try:
            return Decoded(data.decode(named, "replace"), named)
        except ValueError:
            raise Unreadable("is not {named} text. Check {--encoding}.", named=named) from None
    if wide:
        return Decoded(data.decode(wide, "replace"), wide, True)
    try:
        return Decoded(data.decode(), "utf-8")
    except UnicodeDecodeError:
        if len(_CONTROL.findall(data[:_SAMPLE].decode("latin-1"))) > 50:
            raise _binary() from None
        encoding, doubt = _guess(_telling_part(data), choices)
        return Decoded(data.decode(encoding, "replace"), encoding, True, doubt)


def _wide_encoding(head: bytes) -> str | None:
    """UTF-16 or UTF-32 with no mark: the upper bytes of an alphabet's letters are all small."""
    if len(head) < 4 or min(head) > 8:
        return None
    if not any(head[2::4] + head[3::4]):
        return "utf-32-le"
    if not any(head[0::4] + head[1::4]):
        return "utf-32-be"
    evidence = {}
    for encoding, upper in (("utf-16-le", head[1::2]), ("utf-16-be", head[0::2])):
        small = sum(byte <= 9 or byte == 0x30 for byte in upper) / len(upper)
        breaks = head.decode(encoding, "replace").count("\n")
        # Chinese and Korean have no small bytes, but their line ends show the order.
        evidence[encoding] = small + (breaks > 2 and breaks > 0.8 * head.count(b"\n"))
    best = max(evidence, key=evidence.__getitem__)
    return best if evidence[best] > 0.7 else None


def _telling_part(data: bytes) -> bytes:
    """Stretches from all over the file that are not ASCII, each with its neighbouring letters."""
    stretch = re.compile(rb"[\x80-\xff][\x80-\xffA-Za-z]{0,200}")
    parts: list[bytes] = []
    position = 0
    for start in range(0, len(data), max(1, len(data) // 20)):
        position = max(position, start)
        for _ in range(60):
            if not (match := stretch.search(data, position)):
                return b"\n".join(parts)
            before = data[max(0, match.start() - 20) : match.start()]
            parts.append(re.split(rb"[^A-Za-z]", before)[-1] + match[0])
            position = match.end()
    return b"\n".join(parts)


def _is_plainly_utf8(sample: bytes) -> bool:
    text = sample.decode("utf-8", "replace")
    damaged = len(re.findall("\ufffd{1,3}", text))
    return len(re.findall("[^\0-\x7f\ufffd]", text)) > 2 + 5 * damaged


def _guess(sample: bytes, choices: Choices) -> tuple[str, str | None]:
    """The likeliest encoding, and any doubt about it."""
    # No code page spells words so; the file is UTF-8, at least in part, and the rest is reported.
    if _is_plainly_utf8(sample) or re.search(rb"(?:[\xd0\xd1][\x80-\xbf]){3}", sample):
        return "utf-8", None
    hint = choices.encoding if choices.encoding and "utf" not in choices.encoding else None
    names = [*_CODE_PAGES, *_RARER_PAGES, *filter(None, [hint])]
    # Without one sound letter, UTF-8 explains nothing that a code page does not.
    if not sample.decode("utf-8", "ignore").isascii():
        names.append("utf-8")
    texts = {name: sample.decode(name, "replace") for name in names}
    by_text = {text: strangeness(text) for text in {*texts.values()}}
    costs = {
        name: by_text[text] + (-_HINT if name == hint else _RARER_PAGES.get(name, 0))
        for name, text in texts.items()
    }
    best, *others = sorted(costs, key=costs.__getitem__)
    letters = sum(byte > 127 for byte in sample)
    rival = next((x for x in others if texts[x] != texts[best]), best)
    lead = costs[rival] - costs[best] if rival != best else _SURE
    mend = msg("Save it as UTF-8, or name it with {--encoding}.")
    if choices.are_hints:
        mend = msg("Save it as UTF-8.")
    if lead < _LEAD and letters > 1 and not {best, rival} & {*_RARER_PAGES}:
        raise Ambiguous(
            sentences(
                msg("could be in the encoding {best} or {rival}.", best=best, rival=rival), mend
            )
        )
    is_mostly_ascii = 2 * letters < len(sample)
    if not is_mostly_ascii and costs[best] > _GIBBERISH * letters + 20:
        if hint:
            return hint, None
        raise Ambiguous(
            sentences(msg("is binary, or in an encoding that cannot be guessed."), mend)
        )
    if lead >= _SURE:
        return best, None
    pairs = zip(texts[best].split("\n"), texts[rival].split("\n"), strict=True)
    ours, theirs = next(pair for pair in pairs if pair[0] != pair[1])
    return best, msg(
        "the encoding may be {rival}, in which {ours} is {theirs}",
        rival=rival,
        ours=quoted(ours),
        theirs=quoted(theirs),
    )

"""Why a request has no square, in the user's terms. Each reason is a fact about the list."""

from collections import Counter
from collections.abc import Iterator, Mapping

import numpy as np

from wordsquares.forms.form import Slot
from wordsquares.messages import Message, joined, msg, option, plural
from wordsquares.request.request import Request
from wordsquares.search.plan.problem import affordable, bag_of, fitting_words
from wordsquares.words.letters import split_letters
from wordsquares.words.wordlist import name_of

# How many words of that length a list tends to need before a single square turns up.
_USUALLY_NEEDED = {
    3: (30, msg("a few dozen")),
    4: (150, msg("a hundred or more")),
    5: (700, msg("a few hundred or more")),
    6: (3000, msg("a few thousand")),
    7: (10_000, msg("about ten thousand")),
    8: (30_000, msg("tens of thousands")),
    9: (100_000, msg("fifty thousand or more")),
}


def is_short_list(lengths: Mapping[int, int]) -> bool:
    """Whether a list with so many words of each length is unlikely to give even a 4-square."""
    return all(lengths.get(n, 0) < few for n, (few, _) in _USUALLY_NEEDED.items() if n > 3)


def why_none(request: Request) -> Message:
    """For a request whose complete search found nothing. It reads on from "No square:"."""
    return next(_plain_reasons(request), None) or _searched_all(request)


def _plain_reasons(request: Request) -> Iterator[Message]:
    form, vocabulary = request.form, request.vocabulary
    given = [word for slot in form.slots if (word := request.given_word(slot))]
    for word, count in Counter(given).items():
        shown = request.upper(word)
        if word in request.banned:
            yield msg("{word} is given, but is banned by {--without}.", word=shown)
        if count > 1 and not request.repeats:
            yield msg("{word} is given more than once, which needs {--repeats}.", word=shown)
    lengths = {len(slot.cells) for slot in form.slots}
    for word in request.required:
        if (n := len(split_letters(word))) not in lengths:
            shown = request.upper(word)
            yield msg("{word} has {n} letters, and no word of this figure does.", word=shown, n=n)
    open_slots = [slot for slot in form.slots if request.given_word(slot) is None]
    for n in sorted({len(slot.cells) for slot in open_slots}):
        if not len(vocabulary.lexicon.shelf(n).order):
            name = name_of(vocabulary.source)
            yield msg("there is no word of {n} letters in {list}.", n=n, list=name)
        elif not vocabulary.usable(n).any():
            yield msg("the options leave no word of {n} letters.", n=n)
    for slot in open_slots:
        yield from (_among(request, slot, fact) for fact in _missing_letters(request, slot))
    for slot in open_slots:
        if not len(fitting_words(request, slot)):
            where = {"slot": slot.label, "letters": _shown(request, slot), "which": _twice(slot)}
            yield _among(request, slot, msg("no word fits {slot}, '{letters}'{which}.", **where))
    yield from _unmet_conditions(request, open_slots)


def _among(request: Request, slot: Slot, fact: Message) -> Message:
    if request.vocabulary.usable(len(slot.cells)).all():
        return fact
    return msg("among the words that the options leave, {fact}", fact=fact)


def _unmet_conditions(request: Request, open_slots: list[Slot]) -> Iterator[Message]:
    form, bag = request.form, bag_of(request)
    for length, count in Counter(len(split_letters(word)) for word in request.required).items():
        if count > (room := sum(len(slot.cells) == length for slot in form.slots)):
            yield msg(
                "{--with} asks for {words} of {length} letters, and the figure holds {room}.",
                words=plural("{n} word", "{n} words", count),
                length=length,
                room=room,
            )
    if bag is None:
        return
    odd, most = (sum(x % 2 for x in each) for each in (bag.counts.values(), bag.weights))
    if odd > most:
        yield msg(
            "{n} of the {--letters} have an odd count; this figure allows {most}.", n=odd, most=most
        )
    for slot in open_slots:
        if not len(affordable(fitting_words(request, slot), slot, bag)):
            fact = msg("no word for {slot} can be spelled from {--letters}.", slot=slot.label)
            yield _among(request, slot, fact)


def _missing_letters(request: Request, slot: Slot) -> Iterator[Message]:
    vocabulary, length = request.vocabulary, len(slot.cells)
    words = vocabulary.lexicon.shelf(length).letters[vocabulary.usable(length)]
    for at, cell in enumerate(slot.cells):
        letter = request.givens.get(cell)
        if letter is None or np.any(words[:, at] == vocabulary.lexicon.numbers[letter]):
            continue
        shown = request.upper(letter)
        ends = {
            0: msg("starts with {letter}", letter=shown),
            length - 1: msg("ends with {letter}", letter=shown),
        }
        yield msg(
            "{slot} is '{letters}' but no word of {n} letters {fact}.",
            slot=slot.label,
            letters=_shown(request, slot),
            n=length,
            fact=ends.get(at) or msg("has {letter} as letter {n}", letter=shown, n=at + 1),
        )


def _shown(request: Request, slot: Slot) -> str:
    return request.upper("".join(request.givens.get(cell, ".") for cell in slot.cells))


def _twice(slot: Slot) -> str:
    if len(set(slot.cells)) == len(slot.cells):
        return ""
    if slot.cells == slot.cells[::-1]:
        return msg(", which must read the same backwards")
    return msg(", in which some letters must be equal")


def _searched_all(request: Request) -> Message:
    form = request.form
    lengths = sorted({len(slot.cells) for slot in form.slots if not request.given_word(slot)})
    total = sum(int(request.vocabulary.usable(length).sum()) for length in lengths)
    if not lengths:
        return msg("the given letters do not meet the other conditions.")
    sizes = msg("{least} to {most}", least=lengths[0], most=lengths[-1])
    searched = plural(
        "searched the only word of {length} letters",
        "searched all {n} words of {length} letters",
        total,
        length=sizes if lengths[1:] else lengths[0],
    )
    side = len(form.grid)
    few, needed = _USUALLY_NEEDED.get(side, (0, ""))
    if lengths == [side] and len(form.slots) >= side and total < few:
        usual = msg("a side of {side} usually needs {amount}.", side=side, amount=needed)
        return joined("; ", [searched, usual])
    if request.required or request.bag:
        condition = option("--with" if request.required else "--letters")
        return msg("{searched}, with {option} in force.", searched=searched, option=condition)
    return joined("", [searched, "."])

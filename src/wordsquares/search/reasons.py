"""Why a request has no square, in the user's terms. Each reason is a fact about the list."""

from collections import Counter
from collections.abc import Iterator, Mapping

import numpy as np

from wordsquares.forms.form import Slot
from wordsquares.request.request import Request
from wordsquares.search.problem import affordable, bag_of, fitting_words
from wordsquares.words.letters import split_letters

# How many words of that length a list tends to need before a single square turns up.
_USUALLY_NEEDED = {
    3: (30, "a few dozen"),
    4: (150, "a hundred or more"),
    5: (700, "a few hundred or more"),
    6: (3000, "a few thousand"),
    7: (10_000, "about ten thousand"),
    8: (30_000, "tens of thousands"),
    9: (100_000, "fifty thousand or more"),
}


def is_short_list(lengths: Mapping[int, int]) -> bool:
    """Whether a list with so many words of each length is unlikely to give even a 4-square."""
    return all(lengths.get(n, 0) < few for n, (few, _) in _USUALLY_NEEDED.items() if n > 3)


def why_none(request: Request) -> str:
    """For a request whose complete search found nothing."""
    return next(_plain_reasons(request), None) or _searched_all(request)


def _plain_reasons(request: Request) -> Iterator[str]:
    form, vocabulary = request.form, request.vocabulary
    given = [word for slot in form.slots if (word := request.given_word(slot))]
    for word, count in Counter(given).items():
        if word in request.banned:
            yield f"{request.upper(word)} is given, but --without bans it."
        if count > 1 and not request.repeats:
            yield f"{request.upper(word)} is given more than once, which needs --repeats."
    lengths = {len(slot.cells) for slot in form.slots}
    for word in request.required:
        if (length := len(split_letters(word))) not in lengths:
            yield f"{request.upper(word)} has {length} letters, and no word of this figure does."
    open_slots = [slot for slot in form.slots if request.given_word(slot) is None]
    for length in sorted({len(slot.cells) for slot in open_slots}):
        if not len(vocabulary.lexicon.shelf(length).order):
            yield f"there is no word of {length} letters in {vocabulary.source.name}."
        elif not vocabulary.usable(length).any():
            yield f"the options leave no word of {length} letters."
    for slot in open_slots:
        yield from (_among(request, slot) + fact for fact in _missing_letters(request, slot))
    for slot in open_slots:
        if not len(fitting_words(request, slot)):
            fact = f"no word fits {slot.label}, {_shown(request, slot)}{_twice(slot)}"
            yield _among(request, slot) + fact
    yield from _unmet_conditions(request, open_slots)


def _among(request: Request, slot: Slot) -> str:
    is_whole_list = request.vocabulary.usable(len(slot.cells)).all()
    return "" if is_whole_list else "among the words that the options leave, "


def _unmet_conditions(request: Request, open_slots: list[Slot]) -> Iterator[str]:
    form, bag = request.form, bag_of(request)
    for length, count in Counter(len(split_letters(word)) for word in request.required).items():
        if count > (room := sum(len(slot.cells) == length for slot in form.slots)):
            yield f"--with asks for {count} words of {length} letters, and the figure holds {room}."
    if bag is None:
        return
    odd, unpaired = (sum(x % 2 for x in each) for each in (bag.counts.values(), bag.weights))
    if odd > unpaired:
        yield f"{odd} of the --letters have an odd count; this figure allows {unpaired}."
    for slot in open_slots:
        if not len(affordable(fitting_words(request, slot), slot, bag)):
            yield f"{_among(request, slot)}no word for {slot.label} can be spelled from --letters."


def _missing_letters(request: Request, slot: Slot) -> Iterator[str]:
    vocabulary, length = request.vocabulary, len(slot.cells)
    words = vocabulary.lexicon.shelf(length).letters[vocabulary.usable(length)]
    for at, cell in enumerate(slot.cells):
        letter = request.givens.get(cell)
        if letter is None or np.any(words[:, at] == vocabulary.lexicon.numbers[letter]):
            continue
        shown = request.upper(letter)
        if at in (0, length - 1):
            fact = f"{'ends' if at else 'starts'} with {shown}"
        else:
            fact = f"has {shown} as letter {at + 1}"
        yield f"{slot.label} is {_shown(request, slot)} but no word of {length} letters {fact}."


def _shown(request: Request, slot: Slot) -> str:
    return "'" + request.upper("".join(request.givens.get(cell, ".") for cell in slot.cells)) + "'"


def _twice(slot: Slot) -> str:
    if len(set(slot.cells)) == len(slot.cells):
        return "."
    if slot.cells == slot.cells[::-1]:
        return ", which must read the same backwards."
    return ", in which some letters must be equal."


def _searched_all(request: Request) -> str:
    form = request.form
    lengths = sorted({len(slot.cells) for slot in form.slots if not request.given_word(slot)})
    total = sum(int(request.vocabulary.usable(length).sum()) for length in lengths)
    if not lengths:
        return "the given letters do not meet the other conditions."
    sizes = f"{lengths[0]} to {lengths[-1]}" if len(lengths) > 1 else str(lengths[0])
    searched = f"searched all {total:,} words" if total > 1 else "searched the only word"
    reason = f"{searched} of {sizes} letters"
    side = len(form.grid)
    few, needed = _USUALLY_NEEDED.get(side, (0, ""))
    if lengths == [side] and len(form.slots) >= side and total < few:
        return f"{reason}; a {side}-square usually needs {needed}."
    if request.required or request.bag:
        return f"{reason}, with {'--with' if request.required else '--letters'} in force."
    return reason + "."

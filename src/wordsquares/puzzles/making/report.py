"""What the maker of a batch should know about it."""

import csv
import io
import math
import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from wordsquares.errors import InputError, cause_of
from wordsquares.forms.shapes import outline_of
from wordsquares.messages import Message, if_offered, joined, msg, option, sentences
from wordsquares.puzzles.kinds.draft import OBSCURE, WRITTEN_IN
from wordsquares.puzzles.making.batch import Batch
from wordsquares.puzzles.puzzle import GRADE_NAMES, Puzzle
from wordsquares.search.queries.reasons import why_none
from wordsquares.search.run.search import Search
from wordsquares.storage import free_name, replacing
from wordsquares.words.builtin import unprintable_words
from wordsquares.words.wordlist import Note

_WELL_KNOWN = 3.0  # Zipf.
_SQUARES_FOR_A_PUZZLE = 5  # Most squares have near twins, which a batch cannot use.


def remarks(batch: Batch) -> list[Note]:
    brief, warnings = batch.brief, list[Message]()
    rarest = sorted((zipf, word) for word, zipf in batch.zipf.items() if zipf < math.inf)[:5]
    is_free = not (brief.request.givens or brief.request.vocabulary.preferred)
    if rarest and (rarest[0][0] < OBSCURE or (is_free and batch.best_zipf < _WELL_KNOWN)):
        size = _easier(batch) if is_free and not brief.figure.is_drawn else None
        advice = (
            msg("{size} has enough familiar ones.", size=option("--size", size)) if size else ""
        )
        warnings.append(sentences(msg("Warning: these puzzles need obscure words."), advice))
    unprintable = unprintable_words(brief.language, brief.request.vocabulary.lexicon.fold)
    unfit = {word for x in batch.puzzles for word in _words(x) if x.folded(word) in unprintable}
    warnings += _naming(msg("Warning: not for a family page"), unfit)
    warnings += clue_faults(batch.puzzles)
    warnings += _naming(msg("Theme words left out"), [*map(brief.request.upper, batch.left_out)])
    if (made := len(batch.puzzles)) < (wanted := brief.count or 1):
        shortfall = msg("Made {made} of the {wanted} asked for", made=made, wanted=wanted)
        warnings.append(joined(": ", [shortfall, _why_short(batch)]))
    rare = joined(": ", [msg("Rarest words"), ", ".join(word for _, word in rarest)])
    return [Note(rare, False)] * bool(rarest) + [Note(text, True) for text in warnings]


def _naming(fault: Message, words: Collection[str]) -> list[Message]:
    return [joined(": ", [fault, ", ".join(sorted(words))])] if words else []


def clue_faults(puzzles: Sequence[Puzzle]) -> list[Message]:
    """Crossword answers that are given away, in the grid or by their own clues."""
    shown, leaked = set[str](), set[str]()
    for puzzle in puzzles:
        for entry, clue in zip(puzzle.entries, puzzle.clues or (), strict=False):
            word = puzzle.answer(entry.slot)
            if clue.text == puzzle.say(WRITTEN_IN):
                shown.add(word)
            elif puzzle.folded(word) in re.split(r"\W+", puzzle.folded(clue.text)):
                leaked.add(word)
    mend = if_offered(msg("which {--clues FILE} can give"))
    unclued = joined(", ", [msg("Written into the grid for want of a clue"), mend])
    leak = msg("Warning: these words stand in their own clues")
    return _naming(unclued, shown) + _naming(leak, leaked)


def _words(puzzle: Puzzle) -> list[str]:
    return [puzzle.answer(slot) for slot in puzzle.form.slots]


def _easier(batch: Batch) -> int | None:
    """The largest smaller size that is seen to have enough squares of well-known words."""
    brief, form = batch.brief, batch.brief.request.form
    shape = brief.figure.shape or "square"
    step = 2 if shape in ("cross", "diamond", "hollow") else 1
    enough = _SQUARES_FOR_A_PUZZLE * max(brief.count or 1, 4)
    for size in range(len(form.grid) - step, 4 if shape == "cross" else 2, -step):
        smaller = brief.figure._replace(double=form.double).form(outline_of(shape, size, size))
        plain = replace(brief.request, form=smaller, givens={}, bag=None, required=())
        search = Search(next(brief.requests(plain, _WELL_KNOWN)), None, brief.watcher)
        if search.count(enough) == enough:
            return size
    return None


def _why_short(batch: Batch) -> Message:
    brief = batch.brief
    if not batch.saw_squares and not Search(brief.request, None, brief.watcher).count(1):
        return msg("there is no square: {reason}", reason=why_none(brief.request))
    grade = GRADE_NAMES[brief.grade] if brief.grade else ""
    needs = {
        msg("fit to print"): True,
        msg("different enough from the others"): batch.puzzles or brief.published,
        msg("of the grade {grade}", grade=grade): grade,
        msg("within {--max-uses}"): brief.max_uses,
        msg("free of the last 30 days' words"): brief.start_date,
        sentences(
            msg("fully clued"), if_offered(msg("(see {--missing-clues})"))
        ): brief.needs_clues,
    }
    wanted = joined(", ", (need for need, applies in needs.items() if applies))
    return msg("no further square was found that is {needs}.", needs=wanted)


def unclued_words(puzzles: Sequence[Puzzle]) -> list[str]:
    return sorted(
        {
            puzzle.answer(entry.slot)
            for puzzle in puzzles
            for entry, clue in zip(puzzle.entries, puzzle.clues or (), strict=False)
            if not clue.text
        }
    )


def save_clue_sheet(batch: Batch) -> list[Note]:
    """Write the words that lack clues. A sheet that exists may be half filled in, and is kept."""
    wanted, words = batch.brief.clue_sheet, unclued_words(batch.puzzles)
    if wanted is None or not words:
        return []
    text = io.StringIO()
    # Words are only letters, so none can be a formula.
    csv.writer(text).writerows([("word", "clue"), *((word, "") for word in words)])
    try:
        with replacing(path := free_name(wanted)) as file:
            file.write(text.getvalue().encode("utf-8-sig"))  # The mark tells Excel the encoding.
    except (OSError, ValueError) as error:
        cause = cause_of(error) if isinstance(error, OSError) else error
        raise InputError(
            "Cannot write {file}: {cause}.", file=option("--missing-clues", wanted), cause=cause
        ) from None
    advice = msg(
        "A draft: words without a clue: {n}. "
        "Fill in {file}, then export the puzzle file with {option}",
        n=len(words),
        file=path,
        option=option("--clues", path),
    )
    return [Note(advice, True)]

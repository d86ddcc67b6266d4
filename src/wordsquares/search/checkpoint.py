"""A checkpoint: the request, and each finished task in order. docs/long-searches.md has the format.

It speaks only of places, letters and words, so that any later kernel can go on from it.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from wordsquares.errors import InputError
from wordsquares.forms.form import Form
from wordsquares.request.request import Request
from wordsquares.search.journal import Journal
from wordsquares.search.mirrors import MirrorRule
from wordsquares.search.order import Driver, Order
from wordsquares.search.planner import Piece
from wordsquares.search.walker import Batch, Grids
from wordsquares.words.fingerprint import fingerprint
from wordsquares.words.letters import split_letters
from wordsquares.words.lexicon import spell

# Readers pass over unknown fields, so one that changes what a task covers needs a new version.
FORMAT, VERSION = "wordsquares-checkpoint", 1
_MARKS = "#/|"
_OPENING = json.dumps({"format": FORMAT}).encode()[:-1]


class Part(NamedTuple):
    """How one problem's search was laid out, and the letters up to which it is done."""

    order: Order
    mirror_rule: MirrorRule
    done: str | None


class Checkpoint:
    def __init__(
        self, path: Path, request: Request, listing: bool, random: bool, seed: int | None
    ) -> None:
        """Refuses a file from another search, and leaves it untouched."""
        self._journal, self._request, self._listing = Journal(path), request, listing
        self._described = _describe(request) | {
            "command": "find" if listing else "count",
            "random": random,
        }
        self.parts: dict[tuple[int, ...], Part] = {}
        self.header: dict[str, Any] | None = None
        self.tasks = self.total = 0
        self.is_complete = False
        try:
            self._check_opening()
            for record in self._journal.read():
                self._take(record, seed if random else None)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._journal.close()

    def begin(self, seed: int, first_word: str | None) -> None:
        if self.header is None:
            self.header = {
                "format": FORMAT,
                "version": VERSION,
                "list": self._request.vocabulary.source.name,
                "request": self._described,
                "alphabet": self._request.vocabulary.lexicon.alphabet,
                "seed": seed,
                "first_word": first_word,
            }
            self._journal.write(self.header)

    def replay(self) -> Iterator[Batch]:
        """What the recorded tasks found, in their order."""
        if not self._listing:
            yield Batch(self.total, 0, 0, None)
            return
        for record in self._journal.read():
            if record.get("squares"):
                yield Batch(record["count"], 0, 0, self._grids(record["squares"]))

    def record(self, piece: Piece, batch: Batch) -> None:
        plan, places = piece.plan, self._request.form.places
        part = plan.problem.placed
        if part not in self.parts:
            self.parts[part] = Part(plan.order, plan.mirror_rule, None)
            fill = [
                {"slot": slot, "cells": [places[c][0] for c in cells]} for slot, cells in plan.order
            ]
            pairs = [[places[cell][0] for cell in pair] for pair in plan.mirror_rule.pairs]
            rule = {"mirror_pairs": pairs, "weighs_corner": plan.mirror_rule.weighs_corner}
            self._journal.write({"part": part, "fill": fill, **rule})
        record = {"part": part, **piece.task._asdict(), "count": batch.found, "nodes": batch.nodes}
        if self._listing and batch.grids is not None:
            record["squares"] = self._texts(batch.grids)
        self._journal.write(record)
        self.total += batch.found

    def complete(self) -> None:
        if not self.is_complete:
            self._journal.write({"complete": True, "total": self.total})
            self.is_complete = True

    def _check_opening(self) -> None:
        line, path = self._journal.first_line(), self._journal.path
        if _OPENING.startswith(line.rstrip(b"\0")):
            return  # Empty, or torn while it was being made.
        if not line.startswith(_OPENING):
            raise InputError(
                f"{path} is not a checkpoint, and is left as it is. Name another file."
            )
        try:
            version = json.loads(line).get("version")
        except ValueError:
            return  # The journal knows whether that is a tear or damage.
        if version != VERSION:
            raise InputError(
                f"The checkpoint {path} has version {version}, and this release reads version "
                f"{VERSION}. Upgrade wordsquares."
            )

    def _take(self, record: dict[str, Any], seed: int | None) -> None:
        grid = self._request.form.grid

        def cells(places: list[list[int]]) -> tuple[int, ...]:
            return tuple(grid[r][c] for r, c in places)

        if self.header is None:
            self._compare(record, seed)
            self.header = record
        elif "fill" in record:
            order = tuple(Driver(each["slot"], cells(each["cells"])) for each in record["fill"])
            pairs = tuple((a, b) for a, b in map(cells, record["mirror_pairs"]))
            rule = MirrorRule(pairs, record.get("weighs_corner", False))
            self.parts[*record["part"],] = Part(order, rule, None)
        elif "last" in record:
            part = tuple(record["part"])
            self.parts[part] = self.parts[part]._replace(done=record["last"])
            self.tasks, self.total = self.tasks + 1, self.total + record["count"]
        else:
            self.is_complete = True

    def _compare(self, header: dict[str, Any], seed: int | None) -> None:
        theirs, ours = header["request"], json.loads(json.dumps(self._described))
        differing = [name for name in ours if theirs.get(name) != ours[name]]
        # Another size brings other slots and words, which goes without saying.
        if "pattern" in differing:
            differing = [name for name in differing if name not in ("slots", "words")]
        names = header["list"], self._request.vocabulary.source.name
        facts = [_difference(name, (theirs.get(name), ours[name]), names) for name in differing]
        # A task is a stretch of the alphabet, so in another order it would cover other grids.
        numbers = self._request.vocabulary.lexicon.numbers
        places = [numbers[letter] for letter in header.get("alphabet", ()) if letter in numbers]
        if places != sorted(places):
            facts.append("the letters are in another alphabetical order")
        if seed not in (None, header["seed"]):
            facts.append(f"the seed is {header['seed']} there and {seed} here")
        if facts:
            raise InputError(
                f"The checkpoint {self._journal.path} is from another search: {'; '.join(facts)}. "
                "It is left as it is. Repeat that search, or name another file."
            )

    def _texts(self, grids: Grids) -> list[str]:
        alphabet, layout = self._request.vocabulary.lexicon.alphabet, _layout(self._request.form)
        marks = np.tile(
            np.arange(len(alphabet), len(alphabet) + 3, dtype=np.uint16), (len(grids), 1)
        )
        return spell(np.hstack([grids, marks])[:, layout], [*alphabet, *_MARKS])

    def _grids(self, texts: list[str]) -> Grids:
        form, lexicon = self._request.form, self._request.vocabulary.lexicon
        numbers = lexicon.numbers | dict.fromkeys(_MARKS, 0)
        is_plain = all(len(letter) == 1 for letter in lexicon.alphabet)
        letters = "".join(texts) if is_plain else split_letters("".join(texts))
        table = np.fromiter(map(numbers.__getitem__, letters), np.uint16).reshape(len(texts), -1)
        return table[:, [_layout(form).index(cell) for cell in range(len(form.places))]]


def _difference(name: str, values: tuple[Any, Any], lists: tuple[str, str]) -> str:
    if name == "slots":
        return "the slots differ (see --diagonals and --palindromic)"
    there, here = (json.dumps(value, ensure_ascii=False) for value in values)
    if name == "words":
        name = "the word list"
        there, here = (
            f"{source} ({words['count']:,} usable words, hash {words['hash'][:8]})"
            for words, source in zip(values, lists, strict=True)
        )
    return f"{name} is {there} there and {here} here"


def _layout(form: Form) -> list[int]:
    """The cell at each place of a square's text; numbers past the last cell stand for marks."""
    cells = len(form.places)
    text = form.write([chr(0x100 + cell) for cell in range(cells)])
    return [cells + _MARKS.index(x) if x in _MARKS else ord(x) - 0x100 for x in text]


def _describe(request: Request) -> dict[str, Any]:
    """All that decides the set of squares."""
    form, words = request.form, request.usable_words()
    return {
        "pattern": form.write([request.givens.get(cell, ".") for cell in range(len(form.places))]),
        "double": form.double,
        "slots": [[form.places[cell][0] for cell in slot.cells] for slot in form.slots],
        "repeats": request.repeats,
        "mirrors": request.mirrors,
        "letters": request.bag and dict(sorted(request.bag.items())),
        "with": request.required,
        "without": sorted(request.banned),
        "words": {"count": len(words), "hash": fingerprint(words)},
    }

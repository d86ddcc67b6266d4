"""A naive solver that shares no code with the package: the oracle for property tests.

A *place* is a (layer, row, column) of the drawn grid. Places that must hold the same letter are
one *cell*. A *slot* is a sequence of cells that spells a word. Words are lower-case and folded.
A request that makes no sense raises ValueError.
"""

from collections import Counter
from itertools import groupby, permutations
from math import inf


def shape_pattern(shape, size):
    """The empty pattern of a named shape."""
    if shape == "cube":
        return "|".join([shape_pattern("square", size)] * size)
    m = size // 2
    inside = {
        "square": lambda r, c: True,
        "triangle": lambda r, c: r + c < size,
        "staircase": lambda r, c: abs(r - c) <= 2,
        "cross": lambda r, c: abs(r - m) <= 1 or abs(c - m) <= 1,
        "diamond": lambda r, c: abs(r - m) + abs(c - m) <= m,
        "hollow": lambda r, c: (r, c) != (m, m),
    }[shape]
    return "/".join("".join("." if inside(r, c) else "#" for c in range(size)) for r in range(size))


class _Grid:
    """A pattern read into `cell` (place to cell), `given` (cell to letter) and `slots`."""

    def __init__(self, pattern, double=False, diagonals=False, palindromic=False):
        layers = [layer.split("/") for layer in pattern.replace("_", "#").split("|")]
        self.depth, self.height, self.width = len(layers), len(layers[0]), len(layers[0][0])
        if any(len(row) != self.width for layer in layers for row in layer):
            raise ValueError("the rows differ in length")
        marks = {
            (z, r, c): mark
            for z, layer in enumerate(layers)
            for r, row in enumerate(layer)
            for c, mark in enumerate(row)
            if mark != "#"
        }
        square = self.height == self.width
        self.cube = self.depth > 1
        if self.cube and (double or diagonals or palindromic):
            raise ValueError("a cube cannot be double, palindromic or have diagonals")
        if diagonals and not square:
            raise ValueError("only a square grid has diagonals")
        own_mirror = square and all((z, c, r) in marks for z, r, c in marks)
        self.double = double or not own_mirror

        self.cell, self.given = {}, {}
        for place, mark in marks.items():
            twins = self._twins(place, palindromic)
            if not twins <= marks.keys():
                raise ValueError("the shape lacks the symmetry asked for")
            cell = self.cell[place] = min(twins)
            if mark != "." and self.given.setdefault(cell, mark) != mark:
                raise ValueError("the given letters contradict each other")

        runs = [
            tuple(self.cell[place] for place in run)
            for line in self._lines(diagonals)
            for present, run in groupby(line, key=lambda place: place in marks)
            if present
        ]
        self.slots = list(dict.fromkeys(run for run in runs if len(run) > 1))
        if set(self.cell.values()).difference(self.given, *self.slots):
            raise ValueError("an open cell is in no word")

    def _twins(self, place, palindromic):
        """The places that hold the same letter as this one, itself among them."""
        if self.cube:
            return set(permutations(place))
        z, r, c = place
        twins = {place} if self.double else {place, (z, c, r)}
        if palindromic:
            twins |= {(z, self.height - 1 - r, self.width - 1 - c) for z, r, c in twins}
        return twins

    def _lines(self, diagonals):
        """Rows, columns, then diagonals. A cube's third axis only repeats its rows."""
        rows, columns = range(self.height), range(self.width)
        lines = [[(z, r, c) for c in columns] for z in range(self.depth) for r in rows]
        lines += [[(z, r, c) for r in rows] for z in range(self.depth) for c in columns]
        if diagonals:
            lines.append([(0, c, c) for c in columns])
            lines.append([(0, self.height - 1 - c, c) for c in columns])
        return lines

    def draw(self, filled):
        def mark(place):
            return filled[self.cell[place]] if place in self.cell else "#"

        def row(z, r):
            return "".join(mark((z, r, c)) for c in range(self.width))

        return "|".join("/".join(row(z, r) for r in range(self.height)) for z in range(self.depth))


def _spell(slots, filled):
    return ["".join(filled[cell] for cell in slot) for slot in slots]


def _differ(words):
    return len(set(words)) == len(words)


def _mirror(square):
    return "/".join("".join(column) for column in zip(*square.split("/"), strict=True))


def _fillings(words, slots, given):
    """Every way to extend `given` so that each slot holds one of the words."""

    def fits(word, slot):
        # A cell that occurs twice in the slot needs the same letter both times.
        return len(word) == len(slot) and all(
            word[i] == word[slot.index(cell)] for i, cell in enumerate(slot)
        )

    def extend(options, filled):
        if not options:
            yield filled
            return
        options = dict(options)
        for slot in options:
            for i, cell in enumerate(slot):
                if cell in filled:
                    options[slot] = [word for word in options[slot] if word[i] == filled[cell]]
        slot = min(options, key=lambda slot: len(options[slot]))
        for word in options.pop(slot):
            yield from extend(options, filled | dict(zip(slot, word, strict=True)))

    words = sorted(set(words))
    return extend({slot: [word for word in words if fits(word, slot)] for slot in slots}, given)


def solve_slots(words, slots, *, repeats=False):
    """Every filling of arbitrary slots, as a dict from cell to letter. Equal slots are one."""
    slots = list(dict.fromkeys(tuple(slot) for slot in slots))
    return [
        filled
        for filled in _fillings(words, slots, {})
        if repeats or _differ(_spell(slots, filled))
    ]


def solve(
    words,
    pattern,
    *,
    double=False,
    repeats=False,
    mirrors=False,
    diagonals=False,
    palindromic=False,
    letters=None,
    with_words=(),
    without_words=(),
):
    """Every answer to the request, sorted, as lower-case `lines` text."""
    grid = _Grid(pattern, double, diagonals, palindromic)
    required, banned = set(with_words), set(without_words)
    open_slots = [slot for slot in grid.slots if any(cell not in grid.given for cell in slot)]
    # One entry for each open place, so a cell drawn twice takes two letters from the bag.
    open_cells = [cell for cell in grid.cell.values() if cell not in grid.given]

    answers = set()
    for filled in _fillings({*words, *required}, open_slots, grid.given):
        spelled = _spell(grid.slots, filled)
        if not repeats and not _differ(spelled):
            continue
        if not required.issubset(spelled) or not banned.isdisjoint(spelled):
            continue
        if letters is not None and Counter(filled[cell] for cell in open_cells) != Counter(letters):
            continue
        answers.add(grid.draw(filled))

    if grid.double and not mirrors:
        answers -= {each for each in answers if _mirror(each) in answers and _mirror(each) < each}
    return sorted(answers)


def words_of(square, *, double=False, diagonals=False, palindromic=False):
    """The word in each slot: across, then down, then the diagonals."""
    grid = _Grid(square, double, diagonals, palindromic)
    return _spell(grid.slots, grid.given)


def best(squares, scores, n, *, prefer=(), **form_options):
    """The n best squares, best first. `form_options` are those of `words_of`."""
    prefer = set(prefer)

    def rank(square):
        words = words_of(square, **form_options)
        least_familiar_first = sorted(scores.get(word, -inf) for word in words)
        return -len(prefer.intersection(words)), [-score for score in least_familiar_first], square

    return sorted(squares, key=rank)[:n]

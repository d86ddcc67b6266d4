"""Random edits, Undo, Back and reloads in two tabs, held to a model of what must be there."""

import random
from dataclasses import dataclass, field

import pytest

from app import app as app
from app import ban, cell, expect, expect_design, go, make_puzzles, press, records, second_tab
from app import server as server
from browser import browser as browser
from browser import visit as visit

pytestmark = pytest.mark.slow

STEPS, SIDE = 45, 4
BOOKMARK = "#design?id=shared&pattern=" + "/".join(["." * SIDE] * SIDE) + "&double=1&words=en"


@dataclass
class Tab:
    page: object
    # What each of its two Undo buttons would reverse. A reload empties both.
    list_edits: list = field(default_factory=list)
    letter_edits: list = field(default_factory=list)


class Model:
    """Each method acts in a tab as a user does, and notes what must follow."""

    def __init__(self, rng):
        self.rng, self.bans, self.letters = rng, [], {}
        self.order, self.present, self.clues = [], set(), {}

    @property
    def listed(self):
        return [id for id in self.order if id in self.present]

    def show_puzzles(self, page):
        go(page, "#puzzles")
        expect(page.locator(".puzzle-list > li")).to_have_count(len(self.present))

    def show_design(self, page):
        go(page, BOOKMARK)
        rows = ("".join(self.letters.get((r, c), ".") for c in range(SIDE)) for r in range(SIDE))
        expect_design(page, "/".join(rows))

    def make(self, tab):
        self.show_puzzles(tab.page)
        tab.page.locator(".maker [type=number]").fill("2")
        make_puzzles(tab.page, "crossword", len(self.present) + 2)
        new = [record["id"] for record in records(tab.page)[-2:]]
        self.order = [id for id in self.order if id not in new] + new
        self.present |= {*new}
        tab.list_edits.append(lambda: self.present.difference_update({*new} - {*self.clues}))

    def remove(self, tab):
        self.show_puzzles(tab.page)
        if self.present:
            id = self.listed[index := self.rng.randrange(len(self.present))]
            tab.page.locator("[data-action=trash]").nth(index).click()
            self.present.remove(id)
            tab.list_edits.append(lambda: self.present.add(id))

    def write_clue(self, tab):
        self.show_puzzles(tab.page)
        if self.present:
            id = self.listed[index := self.rng.randrange(len(self.present))]
            number, text = self.rng.randrange(5), f"Clue {self.rng.random()}"
            tab.page.locator("[data-action=edit]").nth(index).click()
            tab.page.locator("dialog textarea").nth(number).fill(text)
            press(tab.page, "Done")
            self.clues.setdefault(id, {})[number] = text

    def undo_in_list(self, tab):
        self.show_puzzles(tab.page)
        if tab.list_edits:
            press(tab.page, "Undo the last change")
            tab.list_edits.pop()()

    def write_letter(self, tab):
        self.show_design(tab.page)
        place = (self.rng.randrange(2), self.rng.randrange(2))
        before = self.letters.get(place, ".")
        letter = self.rng.choice([x for x in "AERST" if x != before])
        cell(tab.page, place[0] + 1, place[1] + 1).click()
        tab.page.keyboard.type(letter)
        self.letters[place] = letter
        tab.letter_edits.append((place, before, letter))

    def undo_in_design(self, tab):
        self.show_design(tab.page)
        if tab.letter_edits:
            press(tab.page, "Undo")
            place, before, letter = tab.letter_edits.pop()
            if self.letters[place] == letter:
                self.letters[place] = before

    def ban_word(self, tab):
        go(tab.page, "#find?word=heart&words=en")
        expect(tab.page.locator(".find-form .extras button")).to_have_text(self.bans)
        self.bans.append(ban(tab.page))

    def go_back(self, tab):
        # The first entry of a tab's history is not the app.
        if tab.page.evaluate("navigation.canGoBack"):
            tab.page.go_back()

    def reload(self, tab):
        tab.page.reload()
        tab.list_edits, tab.letter_edits = [], []

    def is_stored(self, page):
        stored = records(page)
        texts = {x["id"]: [clue["text"] for clue in x["clues"]] for x in stored}
        return [*texts] == self.listed and all(
            texts[id][number] == text
            for id in self.listed
            for number, text in self.clues.get(id, {}).items()
        )


@pytest.mark.parametrize("seed", [1, 2])
def test_nothing_is_lost(app, seed):
    rng, first = random.Random(seed), app("#puzzles")
    model, tabs = Model(rng), [Tab(first), Tab(second_tab(first, "#puzzles"))]
    weights = {
        model.make: 2, model.remove: 2, model.write_clue: 2, model.undo_in_list: 3,
        model.write_letter: 3, model.undo_in_design: 2, model.ban_word: 1, model.go_back: 2,
        model.reload: 1,
    }  # fmt: skip
    for act in [model.make, *rng.choices([*weights], [*weights.values()], k=STEPS)]:
        act(tab := rng.choice(tabs))
        assert model.is_stored(tab.page), act.__name__
    for tab in tabs:
        model.reload(tab)
        model.show_design(tab.page)
        expect(tab.page.locator(".extras button")).to_have_text(model.bans)
        model.show_puzzles(tab.page)
        assert model.is_stored(tab.page)

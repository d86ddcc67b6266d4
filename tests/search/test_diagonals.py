"""Figures whose only words are diagonal."""

import pytest

import reference
from cases import found

WORDS = ["at", "to", "on", "cat", "bat", "tan", "top", "pot", "stop", "spot", "tops"]


@pytest.mark.parametrize("rule", ["diagonals", "double", "repeats", "palindromic"])
@pytest.mark.parametrize(
    "pattern",
    [".#./#.#/.#.", "c#./#.#/.#.", ".#/#.", "#./.#", "##./#.#/.##", ".###/#.##/##.#/###."],
)
def test_they_agree_with_the_reference(pattern, rule):
    words, options = [*WORDS, "tat", "oo", "toot"], {"diagonals": True, rule: True}
    expected = reference.solve(words, pattern, **options)
    assert sorted(found(words, pattern=pattern, **options)) == sorted(expected)

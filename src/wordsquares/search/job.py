"""From options to a search that is ready to run. The command and the functions both start here."""

from collections.abc import Iterator
from typing import NamedTuple

from wordsquares.errors import InputError
from wordsquares.request.build import build_request
from wordsquares.request.options import FindOptions, SearchOptions
from wordsquares.request.request import Request
from wordsquares.search.best import best_grids
from wordsquares.search.draw import draw_first_word, new_seed
from wordsquares.search.run import Search
from wordsquares.search.walker import Grids
from wordsquares.watcher import Watcher, unwatched, with_timeout


class Job(NamedTuple):
    search: Search
    seed: int
    random: bool

    def drawn(self) -> Search:
        """The search, with its first word drawn if one is to be."""
        if not self.random:
            return self.search
        request = draw_first_word(self.search, self.seed)
        if request is None:
            return Search(self.search.request, proven_empty=True)
        return Search(request, self.search.jobs, self.search.watcher)


def prepare(word: str | None, options: SearchOptions, watcher: Watcher = unwatched) -> Job:
    """Everything that can be wrong with the input is raised here, before any search."""
    watcher = with_timeout(watcher, options.get("timeout"))
    request = build_request(word, options, watcher)
    if random := bool(options.get("random")):
        _require_open_first_word(request)
    seed = options.get("seed")
    search = Search(request, options.get("jobs"), watcher)
    return Job(search, new_seed() if seed is None else seed, random)


def chosen_grids(search: Search, options: FindOptions) -> Iterator[Grids]:
    """The squares that `find` gives."""
    limit, best = options.get("limit"), options.get("best")
    if best is None:
        yield from search.grids(limit)
    elif len(grids := best_grids(search, min(best, limit or best))):
        yield grids


def _require_open_first_word(request: Request) -> None:
    if word := request.given_word(request.form.slots[0]):
        raise InputError(
            f"--random draws the first word, but {request.upper(word)} is given. Leave one out."
        )

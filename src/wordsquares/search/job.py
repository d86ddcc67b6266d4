"""From options to a search that is ready to run. The command and the functions both start here."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from wordsquares.errors import InputError
from wordsquares.request.build import build_request
from wordsquares.request.options import CountOptions, FindOptions, SearchOptions
from wordsquares.request.request import Request
from wordsquares.search.best import best_grids
from wordsquares.search.checkpoint import Checkpoint
from wordsquares.search.draw import draw_first_word, new_seed
from wordsquares.search.run import Search
from wordsquares.search.walker import Grids
from wordsquares.watcher import Progress, Watcher, unwatched, with_timeout


class Job(NamedTuple):
    search: Search
    seed: int
    random: bool
    checkpoint: Checkpoint | None = None
    cluster: str | None = None

    def drawn(self) -> Search:
        """The search, with its first word drawn if one is to be."""
        try:
            return self._drawn()
        except BaseException:
            if self.checkpoint:
                self.checkpoint.close()
            raise

    def _drawn(self) -> Search:
        request: Request | None = self.search.request
        if self.random and self.checkpoint and self.checkpoint.header:
            word = self.checkpoint.header["first_word"]
            request = self.search.request.with_first_word(word) if word else None
        elif self.random:
            request = draw_first_word(self.search, self.seed)
        if self.checkpoint:
            word = request.given_word(request.form.slots[0]) if request and self.random else None
            self.checkpoint.begin(self.seed, word)
        search = replace(self.search, checkpoint=self.checkpoint, cluster=self.cluster)
        return replace(search, request=request) if request else replace(search, proven_empty=True)


def prepare(word: str | None, options: SearchOptions, watcher: Watcher = unwatched) -> Job:
    """Everything that can be wrong with the input is raised here, before any search."""
    watcher = with_timeout(watcher, options.get("timeout"))
    request = build_request(word, options, watcher)
    if random := bool(options.get("random")):
        _require_open_first_word(request)
    seed = options.get("seed")
    search = Search(request, options.get("jobs"), watcher)
    return Job(search, new_seed() if seed is None else seed, random)


def prepare_long(
    word: str | None, options: CountOptions, listing: bool, watcher: Watcher = unwatched
) -> Job:
    """As `prepare`, for `find` and `count`, which take a checkpoint and a cluster."""
    path, cluster = options.get("checkpoint"), options.get("cluster")
    for name, value in (("checkpoint", path), ("cluster", cluster)):
        if value is not None and options.get("best"):
            raise InputError(f"--best cannot be combined with --{name}: it is many short searches.")
    if cluster is not None:
        if not cluster.strip():
            raise InputError("--cluster is empty. Give a scheduler's address, or local.")
        from wordsquares.search.cluster import require_dask

        require_dask()
        if cluster != "local" and options.get("jobs"):
            raise InputError(
                "--jobs cannot be combined with --cluster ADDRESS: its workers decide."
            )
    job = prepare(word, options, watcher)._replace(cluster=cluster)
    if path is None:
        return job
    checkpoint = Checkpoint(
        Path(path), job.search.request, listing, job.random, options.get("seed")
    )
    if not checkpoint.header:
        return job._replace(checkpoint=checkpoint)
    state = "is complete" if checkpoint.is_complete else "goes on"
    note = f"The search in {path} {state}. Tasks done: {checkpoint.tasks:,}"
    watcher(Progress("", note=note))
    return job._replace(checkpoint=checkpoint, seed=checkpoint.header["seed"])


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

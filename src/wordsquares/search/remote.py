"""What runs on a cluster's workers."""

import hashlib
import pickle
import threading
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from wordsquares.request.request import Request
from wordsquares.search import order as orders
from wordsquares.search.finish import finisher
from wordsquares.search.index import Indexer
from wordsquares.search.mirrors import MirrorRule
from wordsquares.search.plan import Plan, make_plan
from wordsquares.search.planner import Piece
from wordsquares.search.problem import problems_of, standing_for_mirrors
from wordsquares.search.task import Task
from wordsquares.search.walker import Batch, Seats
from wordsquares.search.whole_tasks import Finish, run_whole

_SEARCHES_KEPT = 8  # A client that is killed cannot take its search away.
_DECIDING = ("forms", "request", "search", "words")  # The packages that decide a task's result.


class Forgotten(Exception):
    """The worker has dropped this search for newer ones, and must be sent it again."""


@dataclass(frozen=True)
class Order:
    """A task, and all but the words that it takes to run it."""

    search: str
    part: tuple[int, ...]
    fill: orders.Order
    mirror_rule: MirrorRule
    listing: bool
    task: Task
    most_work: float


@dataclass
class _Installed:
    request: Request
    finish: Finish
    plan: Plan | None = None
    lock: threading.Lock = field(default_factory=threading.Lock)
    stop: threading.Event = field(default_factory=threading.Event)


_installed: dict[str, _Installed] = {}
_seats = Seats()


def order_for(search: str, piece: Piece) -> Order:
    plan = piece.plan
    layout = plan.problem.placed, plan.order, plan.mirror_rule, plan.is_listing
    return Order(search, *layout, piece.task, piece.most_work)


@cache
def release() -> str:
    """The version with a hash of the search's code, since two clones may share a number."""
    digest, root = hashlib.sha256(), Path(__file__).parents[1]
    sources = (source for name in _DECIDING for source in (root / name).rglob("*.py"))
    for source in sorted(sources, key=Path.as_posix):
        digest.update(source.read_bytes().replace(b"\r\n", b"\n"))
    return f"{version('wordsquares')}+{digest.hexdigest()[:8]}"


async def install(search: str, shipment: bytes, dask_worker: Any) -> bool:
    if search not in _installed:
        request = pickle.loads(shipment)
        _installed[search] = _Installed(request, finisher(request))
    if len(_installed) > _SEARCHES_KEPT:
        del _installed[next(iter(_installed))]
    await dask_worker.set_resources(**{search: dask_worker.state.nthreads})
    return True


def forget(search: str) -> None:
    """Also ends the search's running tasks, which Dask cannot do."""
    if installed := _installed.pop(search, None):
        installed.stop.set()


def run(order: Order) -> Batch | None:
    if not (installed := _installed.get(order.search)):
        raise Forgotten
    with installed.lock:
        if (plan := installed.plan) is None or plan.problem.placed != order.part:
            problem = next(x for x in problems_of(installed.request) if x.placed == order.part)
            if any(order.mirror_rule):
                problem = standing_for_mirrors(problem, installed.request)
            plan = make_plan(
                problem, order.fill, order.mirror_rule, Indexer(problem), order.listing
            )
            installed.plan = plan
    return run_whole(_seats.at(plan), order.task, order.most_work, installed.finish, installed.stop)

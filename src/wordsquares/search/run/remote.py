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
from wordsquares.search.plan.index import Indexer
from wordsquares.search.plan.mirrors import MirrorRule
from wordsquares.search.plan.order import Order
from wordsquares.search.plan.plan import Plan, make_plan
from wordsquares.search.plan.problem import problems_of, standing_for_mirrors
from wordsquares.search.run.finish import finisher
from wordsquares.search.run.planner import Assignment
from wordsquares.search.run.task import Task
from wordsquares.search.run.threads import Finish, run_whole
from wordsquares.search.run.walker import Finds, ThreadWalkers

_SEARCHES_KEPT = 8  # A killed client never calls `forget`, so the oldest searches are dropped.
_DECIDING = ("forms", "request", "search", "words")  # The packages that decide a task's result.


class Forgotten(Exception):
    """The worker has dropped this search for newer ones, and must be sent it again."""


@dataclass(frozen=True)
class RemoteTask:
    """A task, with what a worker needs to rebuild its plan. The words were sent beforehand."""

    search: str
    part: tuple[int, ...]
    fill: Order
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
_walkers = ThreadWalkers()


def remote_task(search: str, assignment: Assignment) -> RemoteTask:
    plan = assignment.plan
    layout = plan.problem.placed, plan.order, plan.mirror_rule, plan.is_listing
    return RemoteTask(search, *layout, assignment.task, assignment.most_work)


@cache
def release() -> str:
    """The version with a hash of the search's code, since two clones may share a number."""
    digest, root = hashlib.sha256(), Path(__file__).parents[2]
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


def run(sent: RemoteTask) -> Finds | None:
    if not (installed := _installed.get(sent.search)):
        raise Forgotten
    with installed.lock:
        if (plan := installed.plan) is None or plan.problem.placed != sent.part:
            problem = next(x for x in problems_of(installed.request) if x.placed == sent.part)
            if any(sent.mirror_rule):
                problem = standing_for_mirrors(problem, installed.request)
            plan = make_plan(problem, sent.fill, sent.mirror_rule, Indexer(problem), sent.listing)
            installed.plan = plan
    return run_whole(
        _walkers.for_plan(plan), sent.task, sent.most_work, installed.finish, installed.stop
    )

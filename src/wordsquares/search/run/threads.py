"""Run tasks on this computer's threads."""

import atexit
import os
import threading
from collections.abc import Callable
from queue import SimpleQueue

import numpy as np

from wordsquares.search.run.in_order import Running
from wordsquares.search.run.planner import MOST_SQUARES_IN_TASK, Assignment
from wordsquares.search.run.task import Task, split
from wordsquares.search.run.walker import Finds, ThreadWalkers, Walker

Finish = Callable[[Finds], Finds]


def all_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def run_whole(
    walker: Walker, task: Task, most_work: float, finish: Finish, stop: threading.Event
) -> Finds | None:
    """All of a task's finds at once, so that they can be recorded, or sent to another machine.

    None if the task turns out too long: it is then thrown away, and run again in parts.
    """
    found = nodes = work = 0
    grids = []
    can_split = split(walker.plan, task, 2) != [task]
    for finds in map(finish, walker.run(task)):
        found, nodes, work = found + finds.found, nodes + finds.nodes, work + finds.work
        if finds.grids is not None:
            grids.append(finds.grids)
        is_long = work > most_work or (grids and found > 4 * MOST_SQUARES_IN_TASK)
        if stop.is_set() or (is_long and can_split):
            return None
    return Finds(found, nodes, work, np.concatenate(grids) if grids else None)


class Threads:
    """One search's workers. With `streams`, squares are handed over before their task ends."""

    def __init__(self, jobs: int, finish: Finish, streams: bool) -> None:
        self._jobs, self._finish, self._streams = jobs, finish, streams
        self._waiting: SimpleQueue[Running | None] = SimpleQueue()
        self._started: list[threading.Thread] = []
        self._changed, self._stop = threading.Condition(), threading.Event()
        # A caller may drop a search half read, which must not keep Python from ending.
        atexit.register(self.close)

    def threads(self) -> int:
        return self._jobs

    def submit(self, assignment: Assignment) -> Running:
        self._waiting.put(running := Running(assignment, self._changed))
        if len(self._started) < self._jobs:
            thread = threading.Thread(target=self._serve, name="wordsquares", daemon=True)
            thread.start()
            self._started.append(thread)
        return running

    def _serve(self) -> None:
        walkers = ThreadWalkers()
        while (running := self._waiting.get()) and not self._stop.is_set():
            try:
                self._run(running, walkers.for_plan(running.assignment.plan))
            except BaseException as fault:
                running.end(fault)

    def _run(self, running: Running, walker: Walker) -> None:
        task, most_work = running.assignment.task, running.assignment.most_work
        if not self._streams:
            whole = run_whole(walker, task, most_work, self._finish, self._stop)
            return running.end(whole, was_too_long=whole is None)
        for finds in map(self._finish, walker.run(task)):
            running.hand_over(finds, self._stop)
            if self._stop.is_set():
                break
        return running.end()

    def close(self) -> None:
        self._stop.set()
        with self._changed:
            self._changed.notify_all()
        for _ in self._started:
            self._waiting.put(None)
        for thread in self._started:
            if thread is not threading.current_thread():
                thread.join()
        atexit.unregister(self.close)

"""Slow things that are made once, in the background, however many requests wait for them."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Generic, TypeVar

from wordsquares.watcher import Progress, Watcher

T = TypeVar("T")


class Warmed(Generic[T]):
    """One value for each name. A request that is stopped leaves the making to go on."""

    def __init__(self, make: Callable[[str, Watcher], T]) -> None:
        self._make, self._lock = make, threading.Lock()
        self._futures: dict[str, Future[T]] = {}
        self.progress: dict[str, Progress] = {}

    def start(self, name: str) -> Future[T]:
        with self._lock:
            future = self._futures.get(name)
            if future is None or (future.done() and future.exception()):
                future = self._futures[name] = Future()
                threading.Thread(
                    target=self._deliver, args=(name, future), name="wordsquares-warm", daemon=True
                ).start()
            return future

    def get(self, name: str, watcher: Watcher) -> T:
        future = self.start(name)
        while not wait([future], 0.1).done:
            if progress := self.progress.get(name):
                watcher(progress)
        return future.result()

    def is_ready(self, name: str) -> bool:
        future = self._futures.get(name)
        return future is not None and future.done() and not future.exception()

    def _deliver(self, name: str, future: Future[T]) -> None:
        def watch(progress: Progress) -> None:
            self.progress[name] = progress

        try:
            future.set_result(self._make(name, watch))
        except Exception as error:
            future.set_exception(error)
        finally:
            self.progress.pop(name, None)

"""Run tasks on a Dask cluster.

Each worker's release is checked first. It then gets the request and its words, once, and a Dask
resource named after this search. Every task needs that resource, so only those workers get tasks.
"""

import logging
import pickle
import secrets
import threading
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, wait
from contextlib import suppress
from functools import partial
from typing import Any

from wordsquares.errors import Explained, InputError, Stopped
from wordsquares.messages import msg
from wordsquares.request.request import Request
from wordsquares.search.run import remote
from wordsquares.search.run.in_order import Running
from wordsquares.search.run.planner import Assignment
from wordsquares.watcher import Progress, Watcher

_LOOK_SECONDS = 1.0
_CONNECT_SECONDS = 10
_CLOSE_SECONDS = 2
_LOOPBACK = "127.0.0.1"


def require_dask() -> Any:
    try:
        import distributed
    except ImportError:
        raise InputError(
            "{--cluster} needs Dask, which the extra 'cluster' brings. "
            "In a clone of wordsquares, run: {command}",
            command='pip install ".[cluster]"',
        ) from None
    return distributed


def _in_background(call: Callable[[], Any]) -> Future[Any]:
    """On a thread that can be abandoned, since Dask waits for ever on a silent machine."""
    answer: Future[Any] = Future()

    def work() -> None:
        try:
            answer.set_result(call())
        except BaseException as error:
            answer.set_exception(error)

    threading.Thread(target=work, name="wordsquares-cluster", daemon=True).start()
    return answer


class ClusterWorkers:
    def __init__(self, address: str, jobs: int, request: Request, watcher: Watcher) -> None:
        self._dask, self._address, self._watcher = require_dask(), address, watcher
        self._key = f"wordsquares-{secrets.token_hex(8)}"
        self._shipment = pickle.dumps(request.portable())
        self._admissions: dict[str, Future[bool | str]] = {}
        self._ready: set[str] = set()
        self._refused: set[str] = set()
        self._had_workers = False
        self._running: dict[Running, Any] = {}  # With its future.
        self._threads, self._looked = 0, 0.0
        self._local = None
        watcher(Progress(msg("Connecting to the cluster")))
        if address == "local":
            self._local = self._start_local(jobs)
        connect = partial(
            self._dask.Client,
            self._local or address,
            timeout=_CONNECT_SECONDS,
            set_as_default=False,
        )
        try:
            self._client = connect() if self._local else self._ask(connect)
        except Stopped:
            raise
        except Exception as error:  # Dask has no one kind for a bad address.
            raise InputError(
                "Cannot reach a Dask scheduler at {address} ({error}). Give the address that "
                "`dask scheduler` printed, or use {--cluster local}.",
                address=address,
                error=error,
            ) from None

    def _start_local(self, jobs: int) -> Any:
        # Threads, not processes: the kernel releases the GIL, and a crash leaves no thread behind.
        return self._dask.LocalCluster(
            n_workers=1,
            threads_per_worker=jobs,
            processes=False,
            protocol="tcp://",
            host=_LOOPBACK,
            dashboard_address=f"{_LOOPBACK}:0",
            worker_dashboard_address=f"{_LOOPBACK}:0",
            silence_logs=logging.CRITICAL,
            memory_limit=None,
        )

    def threads(self) -> int:
        """Called on every tick, so this is also where results and new workers are taken in."""
        self._collect()
        has_news = any(admission.done() for admission in self._admissions.values())
        if has_news or time.monotonic() - self._looked > _LOOK_SECONDS:
            try:
                self._look_around()
            except (OSError, CancelledError):
                raise self._lost() from None
            self._looked = time.monotonic()
        return self._threads

    def submit(self, assignment: Assignment) -> Running:
        self._send(running := Running(assignment, threading.Condition()))
        return running

    def close(self) -> None:
        """Each step may fail or stall, since any machine may be gone."""
        forget = partial(self._client.run, remote.forget, self._key, on_error="ignore")
        if self._ready and self._client.status == "running":
            wait([_in_background(partial(forget, workers=list(self._ready)))], _CLOSE_SECONDS)
        wait([_in_background(self._client.close)], _CLOSE_SECONDS)
        if self._local:
            self._local.close()

    def _ask(self, call: Callable[[], Any]) -> Any:
        """Wait for the scheduler in a way that a time limit can end."""
        answer = _in_background(call)
        while not wait([answer], _LOOK_SECONDS).done:
            self._watcher(Progress(msg("Waiting for the scheduler")))
        return answer.result()

    def _send(self, running: Running) -> None:
        if self._client.status != "running":
            raise self._lost()
        task, needs = remote.remote_task(self._key, running.assignment), {self._key: 1}
        self._running[running] = self._client.submit(remote.run, task, pure=False, resources=needs)

    def _collect(self) -> None:
        for running, future in list(self._running.items()):
            if future.status == "pending":
                continue
            try:
                finds = future.result(timeout=_LOOK_SECONDS)
                running.end(finds, was_too_long=finds is None)
                del self._running[running]
            except TimeoutError:
                pass  # Its worker has just died, and the scheduler will run it again.
            except (self._dask.KilledWorker, CancelledError, OSError):
                self._send(running)
            except remote.Forgotten:
                self._ready.clear()
                self._send(running)
            except (MemoryError, Explained) as error:  # Any other is a bug, as on one machine.
                raise Stopped(
                    "Stopped: a task failed on the cluster: {error}", error=repr(error)
                ) from None

    def _look_around(self) -> None:
        if self._client.status != "running":
            raise self._lost()
        settled = {name: each for name, each in self._admissions.items() if each.done()}
        workers = self._ask(partial(self._client.scheduler_info, n_workers=-1))["workers"]
        admitted = {name for name, each in settled.items() if self._settle(name, each)}
        # A worker that restarts may come back at the same address, and with another version.
        self._refused &= workers.keys()
        holding = {name for name, worker in workers.items() if self._key in worker["resources"]}
        self._ready = (self._ready | admitted) & holding
        self._admissions = {
            name: self._admissions.get(name) or _in_background(partial(self._admit, name))
            for name in workers.keys() - self._ready - self._refused - settled.keys()
        }
        if admitted:
            self._had_workers = True
            self._wake_stranded()
        self._threads = sum(workers[name]["nthreads"] for name in self._ready)
        if workers and workers.keys() <= self._refused and not self._had_workers:
            raise InputError(
                "No worker at {address} can run this version of wordsquares. Install the same one "
                "on each.",
                address=self._address,
            )

    def _wake_stranded(self) -> None:
        """Resend waiting tasks: Dask does not retry them when a worker gains their resource."""
        assigned = {key for keys in self._ask(self._client.processing).values() for key in keys}
        for running, future in list(self._running.items()):
            if future.status != "finished" and future.key not in assigned:
                future.release()
                self._send(running)

    def _admit(self, worker: str) -> bool | str:
        """True if the worker took the search, False if it did not answer, or why it is refused."""

        def call(*arguments: Any) -> Any:
            return self._client.run(*arguments, workers=[worker], on_error="return").get(worker)

        theirs = call(remote.release)
        if theirs == remote.release():
            answer = call(remote.install, self._key, self._shipment)
            if isinstance(answer, Exception) and not isinstance(answer, OSError):
                return msg("it cannot load the search ({error})", error=repr(answer))
            return answer is True
        if theirs is None or isinstance(theirs, OSError):
            return False
        if not isinstance(theirs, str):
            return msg("it has no usable wordsquares, and needs {ours}", ours=remote.release())
        return msg("it has version {theirs}, not {ours}", theirs=theirs, ours=remote.release())

    def _settle(self, worker: str, admission: Future[bool | str]) -> bool:
        verdict: bool | str = False
        with suppress(OSError, CancelledError):
            verdict = admission.result()
        if isinstance(verdict, str):
            self._refused.add(worker)
            self._watcher(
                Progress(
                    note=msg("Refused the worker {name}: {cause}.", name=worker, cause=verdict)
                )
            )
        return verdict is True

    def _lost(self) -> Stopped:
        return Stopped(
            "Stopped: lost the scheduler at {address}. The search is unfinished.",
            address=self._address,
        )

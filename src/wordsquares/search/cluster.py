"""Run tasks on a Dask cluster.

A worker gets the request and its words once, after its release has been checked, and with them a
Dask resource that every task of this search asks for. So no task reaches any other worker.
"""

import logging
import pickle
import secrets
import time
from concurrent.futures import CancelledError, Future
from typing import Any

from wordsquares.errors import InputError, Stopped
from wordsquares.request.request import Request
from wordsquares.search import remote
from wordsquares.search.planner import Piece
from wordsquares.search.whole_tasks import Outcome
from wordsquares.watcher import Progress, Watcher

_LOOK_SECONDS = 1.0
_CONNECT_SECONDS = 10
_LOOPBACK = "127.0.0.1"


def require_dask() -> Any:
    try:
        import distributed
    except ImportError:
        raise InputError(
            "--cluster needs Dask, which the extra 'cluster' brings. "
            'In a clone of wordsquares, run: pip install ".[cluster]"'
        ) from None
    return distributed


class ClusterWorkers:
    def __init__(self, address: str, jobs: int, request: Request, watcher: Watcher) -> None:
        self._dask, self._address, self._watcher = require_dask(), address, watcher
        self._key = f"wordsquares-{secrets.token_hex(8)}"
        self._shipment = pickle.dumps(request.portable())
        self._refused: set[str] = set()
        self._running: dict[Outcome, tuple[Any, remote.Order]] = {}
        self._threads, self._looked = 0, 0.0
        self._local = None
        watcher(Progress("Connecting to the cluster"))
        if address == "local":
            self._local = self._start_local(jobs)
        try:
            self._client = self._dask.Client(
                self._local or address, timeout=_CONNECT_SECONDS, set_as_default=False
            )
        except Exception as error:  # Dask has no one kind for a bad address.
            raise InputError(
                f"Cannot reach a Dask scheduler at {address} ({error}). "
                "Give the address that `dask scheduler` printed, or use --cluster local."
            ) from None

    def _start_local(self, jobs: int) -> Any:
        # Threads suffice, since the kernel needs no lock, and cannot be left behind by a crash.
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
        """Also the moment to take in results and new workers."""
        self._collect()
        if time.monotonic() - self._looked > _LOOK_SECONDS:
            try:
                self._look_around()
            except OSError:
                raise self._lost() from None
            self._looked = time.monotonic()
        return self._threads

    def submit(self, piece: Piece) -> Outcome:
        outcome: Outcome = Future()
        self._send(outcome, remote.order_for(self._key, piece))
        return outcome

    def close(self) -> None:
        try:
            if self._client.status == "running":
                self._client.cancel([future for future, _ in self._running.values()])
        except OSError:
            pass  # The scheduler is gone, and the tasks with it.
        finally:
            self._client.close()
            if self._local:
                self._local.close()

    def _send(self, outcome: Outcome, order: remote.Order) -> None:
        if self._client.status != "running":
            raise self._lost()
        future = self._client.submit(remote.run, order, pure=False, resources={self._key: 1})
        self._running[outcome] = future, order

    def _collect(self) -> None:
        for outcome, (future, order) in list(self._running.items()):
            if future.status == "pending":
                continue
            try:
                outcome.set_result(future.result(timeout=_LOOK_SECONDS))
                del self._running[outcome]
            except TimeoutError:
                pass  # Its worker has just died, and the scheduler will run it again.
            except (self._dask.KilledWorker, CancelledError, OSError):
                self._send(outcome, order)
            except Exception as error:
                raise Stopped(f"Stopped: a task failed on the cluster: {error!r}") from None

    def _look_around(self) -> None:
        if self._client.status != "running":
            raise self._lost()
        workers = self._client.scheduler_info(n_workers=-1)["workers"]
        ready = {name for name, worker in workers.items() if self._key in worker["resources"]}
        if new := {name for name in workers.keys() - ready - self._refused if self._admit(name)}:
            ready |= new
            self._wake_stranded()
        self._threads = sum(workers[name]["nthreads"] for name in ready)
        if workers and workers.keys() <= self._refused:
            raise InputError(
                f"No worker at {self._address} has this version of wordsquares. "
                "Install the same one on each."
            )

    def _wake_stranded(self) -> None:
        """Dask does not look again at tasks that had no worker when one gains their resource."""
        assigned = {key for keys in self._client.processing().values() for key in keys}
        for outcome, (future, order) in list(self._running.items()):
            if future.status != "finished" and future.key not in assigned:
                future.release()
                self._send(outcome, order)

    def _admit(self, worker: str) -> bool:
        def call(*arguments: Any) -> Any:
            return self._client.run(*arguments, workers=[worker], on_error="return").get(worker)

        theirs = call(remote.release)
        if theirs == remote.release():
            return call(remote.install, self._key, self._shipment) is True
        if theirs is not None and not isinstance(theirs, OSError):
            self._refused.add(worker)
            has = f"version {theirs}" if isinstance(theirs, str) else "no usable wordsquares"
            note = f"Refused the worker {worker}: it has {has}, not {remote.release()}."
            self._watcher(Progress("", note=note))
        return False

    def _lost(self) -> Stopped:
        return Stopped(f"Stopped: lost the scheduler at {self._address}. The search is unfinished.")

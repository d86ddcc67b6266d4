"""Compile the kernel, or load it from a cache that may be stale, damaged or read-only."""

import hashlib
import shutil
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from wordsquares.messages import msg
from wordsquares.search.kernel import layout
from wordsquares.storage import cache_folder, replacing
from wordsquares.watcher import Progress, Watcher, unwatched

_SEAL = "seal"


class Kernel(NamedTuple):
    walk: Callable[..., bool]
    fill_trie: Callable[..., None]


_lock = threading.Lock()
_loaded: Future[Kernel] = Future()
_compiling = threading.Event()


def kernel(watcher: Watcher = unwatched) -> Kernel:
    """The kernel, loaded on a thread of its own: LLVM would hold up a Ctrl-C for seconds."""
    with _lock:
        if not (_loaded.running() or _loaded.done()):
            _loaded.set_running_or_notify_cancel()
            threading.Thread(target=_deliver, name="wordsquares-kernel", daemon=True).start()
    while not wait([_loaded], timeout=0.1).done:
        if _compiling.is_set():
            watcher(Progress(msg("Compiling the search for this computer"), once=True))
    return _loaded.result()


def _deliver() -> None:
    try:
        _loaded.set_result(_load())
    except BaseException as fault:
        _loaded.set_exception(fault)


def _load() -> Kernel:
    import numba

    folder = cache_folder() / f"kernel-{_fingerprint(numba.__version__)}"
    # Numba's cache does not tell checked code from unchecked.
    if not numba.config.BOUNDSCHECK and _is_whole(folder):
        return _compile_cached(folder)
    _compiling.set()
    if numba.config.BOUNDSCHECK:
        return _compile(cache=False)
    shutil.rmtree(folder, ignore_errors=True)
    return _compile_cached(folder)


def _fingerprint(numba_version: str) -> str:
    """Numba notices a change only in a function's own file, so the folder's name covers all."""
    here = Path(__file__).resolve().parent
    digest = hashlib.sha256(f"{numba_version} {sys.version} {here}".encode())
    for source in sorted(here.glob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def _checksum(folder: Path) -> bytes:
    digest = hashlib.sha256()
    for file in sorted(folder.glob("*/*.nb[ic]")):
        digest.update(file.read_bytes())
    return digest.digest()


def _is_whole(folder: Path) -> bool:
    """Numba runs whatever machine code it finds, so damage has to be caught before it looks."""
    try:
        return (folder / _SEAL).read_bytes() == _checksum(folder)
    except OSError:
        return False


def _compile_cached(folder: Path) -> Kernel:
    import numba

    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        compiled = _compile(cache=True)
    except Exception:  # Whatever is wrong with the cache; a fault of the kernel is raised again.
        return _compile(cache=False)
    finally:
        numba.config.CACHE_DIR = usual
    try:
        if not _is_whole(folder):
            with replacing(folder / _SEAL) as seal:
                seal.write(_checksum(folder))
    except OSError:
        pass  # The next run compiles again.
    return compiled


def _compile(cache: bool) -> Kernel:
    from numba import njit, typeof, types

    from wordsquares.search.kernel.quick_load import load_quickly
    from wordsquares.search.kernel.schedule import walk
    from wordsquares.search.kernel.trie import fill_trie

    def array(kind: Any) -> Any:
        return np.empty(0, kind)

    uint8, uint16, uint32, int16, int64 = map(
        array, (np.uint8, np.uint16, np.uint32, np.int16, np.int64)
    )
    tables = map(array, (layout.LEVEL, layout.CELL, layout.CROSSER, layout.STEP, layout.LINE))
    program = layout.Program(uint32, uint32, 0, uint8, uint32, uint16, *tables)
    states, counters = map(array, (layout.STATE, layout.COUNTERS))
    scratch = layout.Scratch(
        uint32, states, counters, int64, uint16, int64, int64, uint8, uint32, int64, int64, int16
    )
    words = np.empty((0, 0), np.uint8)
    walk_takes = (typeof(program), typeof(scratch), types.int64, typeof(array(np.float64)))
    trie_takes = tuple(map(typeof, (words, int64, int64, int64, int64, uint32, uint32, 0)))

    def compiled(function: Callable[..., Any], takes: tuple[Any, ...]) -> Any:
        dispatcher = njit(cache=cache, nogil=True, no_cfunc_wrapper=True)(function)
        if cache:
            load_quickly(dispatcher)
        dispatcher.compile(takes)
        dispatcher.disable_compile()
        return dispatcher

    return Kernel(compiled(walk, walk_takes), compiled(fill_trie, trie_takes))

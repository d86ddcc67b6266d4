"""Load a kernel as machine code, from a cache that may be stale, damaged or read-only.

A kernel is a module with a function `enter(frame, number)`. Only `object_code.py` imports it, in a
process of its own, so a search never waits for Numba to load.
"""

import atexit
import ctypes
import hashlib
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordsquares.errors import Stopped
from wordsquares.messages import msg
from wordsquares.storage import cache_folder, replacing
from wordsquares.watcher import Progress, Watcher, unwatched

ENTRY_NAME = "wordsquares_enter"
_COMPILING = Progress(msg("Compiling the search for this computer"), once=True)
_HERE = Path(__file__).resolve().parent

Entry = Callable[[int, int], int]
_compilers: list[subprocess.Popen[bytes]] = []


class Call:
    """A kernel with its arrays, which it keeps alive. A call releases the GIL."""

    def __init__(self, entry: Entry, items: tuple[NDArray[Any] | int, ...]) -> None:
        self._entry, self._items = entry, items
        # Two numbers for each item, which `frame.py` reads.
        pairs = [(x, 0) if isinstance(x, int) else (x.ctypes.data, x.size) for x in items]
        self._frame = np.array(pairs, np.int64)
        self._address = self._frame.ctypes.data

    def __call__(self, number: int = 0) -> int:
        return self._entry(self._address, number)


class Kernel:
    def __init__(self, module: str) -> None:
        self._module = module
        self._lock, self._compiling = threading.Lock(), threading.Event()
        self._entry: Future[Entry] = Future()

    def start(self) -> None:
        """Begin to load, and to compile if need be, while the caller does other work."""
        with self._lock:
            if not (self._entry.running() or self._entry.done()):
                self._entry.set_running_or_notify_cancel()
                threading.Thread(
                    target=self._deliver, name="wordsquares-kernel", daemon=True
                ).start()

    def load(self, watcher: Watcher = unwatched) -> Entry:
        self.start()
        while not (self._entry.done() or wait([self._entry], timeout=0.1).done):
            if self._compiling.is_set():
                watcher(_COMPILING)
        return self._entry.result()

    def bind(self, *items: NDArray[Any] | int) -> Call:
        """The arrays must be contiguous."""
        return Call(self.load(), items)

    def _deliver(self) -> None:
        try:
            self._entry.set_result(self._load())
        except BaseException as fault:
            self._entry.set_exception(fault)

    def _load(self) -> Entry:
        if os.environ.get("NUMBA_BOUNDSCHECK") == "1":  # Only Numba's own call can raise.
            self._compiling.set()
            checked: Entry = import_module("numba").njit(nogil=True)(
                import_module(self._module).enter
            )
            return checked
        path = cache_folder() / "kernels" / f"{self._fingerprint()}.bin"
        if (code := _unsealed(path)) is None:
            self._compiling.set()
            code = _compile_apart(self._module)
            with suppress(OSError):  # The next run compiles again.
                path.parent.mkdir(parents=True, exist_ok=True)
                with replacing(path) as file:
                    file.write(_sealed(code))
        return _link(code)

    def _fingerprint(self) -> str:
        import llvmlite

        own = _HERE.parent / self._module.split(".")[-2]
        digest = hashlib.sha256(f"{self._module} {llvmlite.__version__} {_processor()}".encode())
        for source in sorted({*_HERE.glob("*.py"), *own.glob("*.py")}):
            digest.update(source.read_bytes())
        return digest.hexdigest()[:16]


ENUMERATOR = Kernel("wordsquares.search.kernel.entry")


def compiling_meanwhile(watcher: Watcher) -> Watcher:
    """For loading a list: if it has to be built first, the kernel compiles at the same time."""

    def watch(progress: Progress) -> None:
        if progress.once:
            ENUMERATOR.start()
        watcher(progress)

    return watch


def _sealed(code: bytes) -> bytes:
    return hashlib.sha256(code).digest() + code


def _unsealed(path: Path) -> bytes | None:
    """Damaged machine code would be run like any other, so it has to be caught here."""
    with suppress(OSError):
        data = path.read_bytes()
        if data == _sealed(code := data[hashlib.sha256().digest_size :]):
            return code
    return None


def _compile_apart(module: str) -> bytes:
    """In another process, which leaves this one free to build a word list meanwhile."""
    compiler = "wordsquares.search.kernel.object_code"
    with suppress(OSError):
        process = subprocess.Popen(
            [sys.executable or "", "-P", "-m", compiler, module],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        _compilers.append(process)
        code = process.communicate()[0]
        if process.returncode == 0 and code:
            return code
        if process not in _compilers:
            raise Stopped("Interrupted: the work is unfinished.")
    # An embedded Python may have no program to start. A fault in the kernel shows here too.
    return bytes(import_module(compiler).object_code(module))


@atexit.register
def stop_compiling() -> None:
    while _compilers:
        _compilers.pop().kill()


def _processor() -> tuple[str, str, str]:
    from llvmlite import binding as llvm

    features = ""
    with suppress(RuntimeError):  # Some systems do not tell.
        features = llvm.get_host_cpu_features().flatten()
    return llvm.get_process_triple(), llvm.get_host_cpu_name(), features


def target_machine() -> Any:
    """With the options that Numba's own loader takes."""
    from llvmlite import binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    triple, cpu, features = _processor()
    target = llvm.Target.from_triple(triple)
    relocation = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(cpu, features, opt=3, reloc=relocation, jit=True)


def _link(code: bytes) -> Entry:
    from llvmlite import binding as llvm

    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    address = engine.get_function_address(ENTRY_NAME)
    engine.detach()  # It owns the code, which a thread may still be running as Python ends.
    return ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_int64, ctypes.c_int64)(address)

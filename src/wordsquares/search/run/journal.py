"""A file of JSON lines that only grows, that one process holds, and that survives a crash.

Each line ends in a CRC-32 of all lines so far, so a changed or missing one is noticed. Only the
last line can be torn by a crash, and it is dropped when the next one is written.
"""

import json
import os
import time
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from wordsquares.errors import InputError, Stopped, cause_of
from wordsquares.storage import lock

_SEAL = b', "check": "%08x"}'
_SEAL_SIZE = len(_SEAL % 0)
_SYNC_SECONDS = 5


def first_line(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.readline(10_000_000)


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._end = self._check = 0
        self._synced = 0.0
        try:
            if path.exists() and not path.is_file():
                raise InputError("The checkpoint {file} must be a plain file.", file=path)
            self._file = path.open("a+b", buffering=0)
        except OSError as error:
            raise InputError(
                "Cannot open the checkpoint {file}: {cause}.", file=path, cause=cause_of(error)
            ) from None
        try:
            lock(self._file.fileno())
        except OSError as error:
            self._file.close()
            if not isinstance(error, BlockingIOError | PermissionError):
                raise InputError(
                    "Cannot lock the checkpoint {file}: {cause}. Keep it on a local disk.",
                    file=path,
                    cause=cause_of(error),
                ) from None
            raise InputError(
                "Another process is using the checkpoint {file}. Wait for it, or stop it.",
                file=path,
            ) from None

    def read(self) -> Iterator[dict[str, Any]]:
        """Every whole record. Writing goes on after the last of them."""
        end = check = 0
        with self.path.open("rb") as file:
            for number, line in enumerate(file, 1):
                text = line.rstrip(b"\r\n")
                check = zlib.crc32(text[:-_SEAL_SIZE], check)
                if not (line.endswith(b"\n") and text.endswith(_SEAL % check)):
                    if file.read(1) or (number == 1 and line.endswith(b"\n")):
                        raise InputError(
                            "Line {number} of the checkpoint {file} is damaged. "
                            "Delete that line and all after it to go on from there.",
                            number=number,
                            file=self.path,
                        )
                    break
                end += len(line)
                self._end, self._check = end, check
                yield json.loads(text)

    def write(self, record: dict[str, Any]) -> None:
        text = json.dumps(record, ensure_ascii=False).encode(errors="backslashreplace")[:-1]
        check = zlib.crc32(text, self._check)
        line = text + _SEAL % check + b"\n"
        try:
            self._file.truncate(self._end)
            left = memoryview(line)
            while left:
                left = left[self._file.write(left) :]
            if time.monotonic() - self._synced > _SYNC_SECONDS:
                os.fsync(self._file.fileno())
                self._synced = time.monotonic()
        except OSError as error:
            raise Stopped(
                "Stopped: cannot write the checkpoint {file}: {cause}. The search is unfinished; "
                "the same command goes on from what is saved.",
                file=self.path,
                cause=cause_of(error),
            ) from None
        self._end, self._check = self._end + len(line), check

    def close(self) -> None:
        if not self._file.closed:
            with suppress(OSError), self._file:
                os.fsync(self._file.fileno())

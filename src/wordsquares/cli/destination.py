"""Where results go: standard output, or a file that is replaced only by a complete one."""

import errno
import os
import shutil
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import product
from pathlib import Path
from typing import BinaryIO

import typer

from wordsquares.cli.console import say, voice
from wordsquares.errors import InputError, cause_of, not_replaced
from wordsquares.messages import Message, msg, option
from wordsquares.storage import claiming

Write = Callable[[bytes], object]


def to_stdout(data: bytes) -> None:
    try:
        # An unbuffered stream may take only a part.
        view = memoryview(data)
        while view:
            view = view[sys.stdout.buffer.write(view) :]
        sys.stdout.buffer.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # The reader has had enough, as `head` has. Windows says so with EINVAL.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            raise typer.Exit from None
        raise InputError(
            "Cannot write to standard output: {cause}.", cause=cause_of(error)
        ) from None


def line_of(message: Message) -> bytes:
    return (voice(message) + "\n").encode(errors="replace")


def print_line(message: Message) -> None:
    to_stdout(line_of(message))


def refuse_overwriting_input(path: Path | None, options: Mapping[str, object]) -> None:
    targets = [path, _partial(path)] if path else []
    checkpoint = options.get("checkpoint")
    if checkpoint and Path(str(checkpoint)).resolve() in map(Path.resolve, targets):
        raise InputError(
            "{file} would overwrite the checkpoint. Name another file.", file=option("-o", path)
        )
    repeated = [
        options.get(name) for name in ("words", "exclude", "prefer", "avoid", "clues", "prove_with")
    ]
    sources = [name for names in repeated if isinstance(names, tuple) for name in names]
    for target, source in product(targets, sources):
        with suppress(OSError):
            if target.samefile(source):
                raise InputError(
                    "{file} would overwrite a file that is being read.", file=option("-o", path)
                )


@contextmanager
def destination(path: Path | None) -> Iterator[Write]:
    if path is None or str(path) == "-":
        yield to_stdout
        return
    try:
        if path.is_dir():
            raise InputError("{file} is a folder. Name a file in it.", file=option("-o", path))
        # A device or a pipe cannot be replaced, and a link must go on pointing at its file.
        if path.exists() and not path.is_file():
            with path.open("wb") as file:
                yield _writer(file)
        else:
            with _draft_of(path.resolve() if path.is_symlink() else path) as file:
                yield _writer(file)
    except BlockingIOError:
        raise InputError(
            "Another run is writing {file}. Wait for it, or name another file.", file=path
        ) from None
    except OSError as error:
        raise InputError(
            "Cannot write {file}: {cause}.", file=path, cause=cause_of(error)
        ) from None


@contextmanager
def _draft_of(path: Path) -> Iterator[BinaryIO]:
    with claiming(path) as is_alone:
        partial = _partial(path if is_alone else Path(f"{path}.{os.urandom(4).hex()}"))
        with partial.open("wb") as file:
            try:
                yield file
            except BaseException:
                if file.tell():
                    say(msg("What was written so far is in {file}.", file=partial))
                raise
        with suppress(OSError):
            shutil.copymode(path, partial)
        try:
            partial.replace(path)
        except OSError as error:
            raise not_replaced(path, error, partial) from None


def _partial(path: Path) -> Path:
    return Path(f"{path}.partial")


def _writer(file: BinaryIO) -> Write:
    def write(data: bytes) -> None:
        file.write(data)
        file.flush()

    return write

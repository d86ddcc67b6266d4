"""Where results go: standard output, or a file that is replaced only by a complete one."""

import errno
import os
import shutil
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

import typer

from wordsquares.cli.console import say, voice
from wordsquares.errors import InputError, cause_of
from wordsquares.messages import Message, msg, option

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
    if path and (checkpoint := options.get("checkpoint")):
        partial = path.with_name(path.name + ".partial")
        if Path(str(checkpoint)).resolve() in (path.resolve(), partial.resolve()):
            raise InputError(
                "{file} would overwrite the checkpoint. Name another file.", file=option("-o", path)
            )
    repeated = [
        options.get(name) for name in ("words", "exclude", "prefer", "avoid", "clues", "prove_with")
    ]
    for source in (name for names in repeated if isinstance(names, tuple) for name in names):
        with suppress(OSError):
            if path and path.samefile(source):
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
        is_device = path.exists() and not path.is_file()
        whole = path.resolve() if path.is_symlink() and not is_device else path
        partial = path if is_device else whole.with_name(whole.name + ".partial")
        with partial.open("wb") as file:

            def write(data: bytes) -> None:
                file.write(data)
                file.flush()

            try:
                yield write
            except BaseException:
                if not is_device and file.tell():
                    say(msg("What was written so far is in {file}.", file=partial))
                raise
        if not is_device:
            with suppress(OSError):
                shutil.copymode(whole, partial)
            partial.replace(whole)
    except OSError as error:
        raise InputError(
            "Cannot write {file}: {cause}.", file=path, cause=cause_of(error)
        ) from None

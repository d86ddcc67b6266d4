"""The `wordsquares` command: its subcommands, and how each kind of ending becomes a status."""

import contextlib
import gc
import io
import os
import sys
from typing import Annotated

import typer

from wordsquares.cli import check, count, find, words
from wordsquares.cli.console import say
from wordsquares.errors import InputError, Stopped

BAD_INPUT, STOPPED, INTERRUPTED = 2, 3, 130

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False)
for _command in (find.find, count.count, check.check, words.words):
    app.command()(_command)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"wordsquares {version('wordsquares')}")
        raise typer.Exit


@app.callback()
def _about(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version)
    ] = False,
) -> None:
    """Find word squares, which read the same across and down. Try: wordsquares find heart"""


def main() -> None:
    _tune_process()
    try:
        # On Windows, Click would expand wildcards and ~ in patterns and words.
        app(prog_name="wordsquares", windows_expand_args=False)
    except InputError as error:
        say(f"Error: {error}")
        _end(BAD_INPUT)
    except Stopped as stop:
        say(str(stop))
        _end(STOPPED)
    except MemoryError:
        say("Stopped: out of memory. Try fewer --jobs, or a shorter list with --top.")
        _end(STOPPED)
    except KeyboardInterrupt:
        _end(INTERRUPTED)
    except SystemExit as ending:
        if ending.code == INTERRUPTED:
            say("Interrupted: the work is unfinished.")
            _end(INTERRUPTED)
        raise
    finally:
        gc.freeze()  # Spares a last collection of all Numba's objects.


def _tune_process() -> None:
    # Start-up is most of a short search. NumPy's idle threads and the collector both add to it.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(200_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def _end(status: int) -> None:
    """End at once: the compiler may still be busy on its thread, and cannot be interrupted."""
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(OSError):
            stream.flush()
    os._exit(status)

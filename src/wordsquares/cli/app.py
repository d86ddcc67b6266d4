"""The subcommands of `wordsquares`."""

from typing import Annotated

import typer

from wordsquares.cli import check, count, estimate, export, find, make, serve, solve, words

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False)
for _command in (
    find.find,
    count.count,
    estimate.estimate,
    check.check,
    words.words,
    make.make,
    solve.solve,
    export.export,
    serve.serve,
):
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

"""Give a command the flags of a group of options, so that no option is declared twice."""

import inspect
from collections.abc import Callable
from enum import StrEnum
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, get_args

import typer

from wordsquares.cli.console import voice
from wordsquares.messages import msg
from wordsquares.request import options as groups
from wordsquares.request.options import Option, Several, declared, flags_of, validate


class Style(StrEnum):
    text = "text"
    lines = "lines"
    jsonl = "jsonl"


Word = Annotated[
    str | None,
    typer.Argument(
        metavar="WORD",
        help=voice(msg("The first word across; '.' is an unknown letter.")),
        show_default=False,
    ),
]
FormatFlag = Annotated[
    Style | None,
    typer.Option(
        "--format", help=voice(msg("text is for people; lines and jsonl are for scripts."))
    ),
]
OutputFlag = Annotated[
    Path | None,
    typer.Option(
        "--output",
        "-o",
        metavar="FILE",
        help=voice(msg("Write there, replacing it only when done.")),
    ),
]

_PANELS = {
    voice(msg("Figure")): groups.FormOptions,
    voice(msg("Conditions")): groups.ConditionOptions,
    voice(msg("Words")): groups.WordOptions,
}


def with_flags(group: type) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """The command gets the flags that were given, checked, as its keyword `options`."""
    flags = {name: option for name, option in declared(group).items() if option.kind}

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def run(**arguments: Any) -> None:
            values = {name: _plain(arguments.pop(name)) for name in flags}
            options = {name: x for name, x in values.items() if x is not None and x is not False}
            validate(options, group)
            command(**arguments, options=options)

        own = [p for p in inspect.signature(command).parameters.values() if p.name != "options"]
        parameters = own + [_parameter(name, option) for name, option in flags.items()]
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return run

    return decorate


def _plain(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return Several(value) or None
    return value


def _parameter(name: str, option: Option) -> inspect.Parameter:
    kind: Any = list[str] if option.kind is list else option.kind
    description, metavar = voice(msg(option.help)), option.metavar
    if choices := get_args(option.kind):
        kind, metavar = str, "NAME"
        description += " " + voice(msg("One of: {choices}.", choices=", ".join(choices)))
    if kind is bool:
        metavar = ""
    panel = next((title for title, group in _PANELS.items() if name in declared(group)), None)
    flag = typer.Option(
        *flags_of(name, option), help=description, metavar=metavar, rich_help_panel=panel
    )
    return inspect.Parameter(
        name,
        inspect.Parameter.KEYWORD_ONLY,
        default=False if kind is bool else None,
        annotation=Annotated[kind if kind is bool else kind | None, flag],
    )

"""Typer's own help and usage errors, for languages other than English."""

import difflib
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from wordsquares.cli.console import voice
from wordsquares.errors import InputError
from wordsquares.messages import Message, clipped, msg, sentences
from wordsquares.messages.catalogue import catalogue

_IS_TRANSLATED = bool(catalogue(voice.language).texts)
_UsageError: Any = typer.BadParameter.__base__  # Typer exports only this one of its kinds.
_TITLES = {
    "ARGUMENTS_PANEL_TITLE": msg("Arguments"),
    "OPTIONS_PANEL_TITLE": msg("Options"),
    "COMMANDS_PANEL_TITLE": msg("Commands"),
    "REQUIRED_LONG_STRING": msg("[required]"),
    "DEFAULT_STRING": msg("[default: {value}]", value="{}"),
}
_HELP = {
    "help": msg("Show this message and exit."),
    "install_completion": msg("Install completion for the current shell."),
    "show_completion": msg("Show completion for the current shell."),
}


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _translating(ctx):
            return super().parse_args(ctx, args)

    def format_usage(self, ctx: Any, formatter: Any) -> None:
        _write_usage(ctx, formatter)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _translate_help(ctx)
        super().format_help(ctx, formatter)


class Group(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _translating(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except (EOFError, BrokenPipeError) as error:  # Typer would end these with status 1.
            raise RuntimeError(error) from error

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        with _translating(ctx, command=args[0]):
            return super().resolve_command(ctx, args)

    def format_usage(self, ctx: Any, formatter: Any) -> None:
        _write_usage(ctx, formatter)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _translate_help(ctx)
        super().format_help(ctx, formatter)


def _write_usage(ctx: Any, formatter: Any) -> None:
    pieces = " ".join(ctx.command.collect_usage_pieces(ctx))
    formatter.write_usage(ctx.command_path, pieces, voice(msg("Usage:")) + " ")


def _translate_help(ctx: Any) -> None:
    if _IS_TRANSLATED:
        from typer import rich_utils

        for name, title in _TITLES.items():
            setattr(rich_utils, name, voice(title))
        for parameter in ctx.command.get_params(ctx):
            if parameter.name in _HELP:
                parameter.help = voice(_HELP[parameter.name])


@contextmanager
def _translating(ctx: Any, command: str | None = None) -> Iterator[None]:
    try:
        yield
    except _UsageError as error:
        if not _IS_TRANSLATED or not (cause := _cause(error, ctx, command)):
            error.message = re.sub(r"[^'\n]+", lambda text: clipped(text[0]), error.message)
            raise
        advice = msg("For help, run: {command}", command=f"{ctx.command_path} --help")
        raise InputError(sentences(cause, advice)) from None


def _cause(error: Any, ctx: Any, command: str | None) -> Message | None:
    def hint(name: str, known: Any) -> str:
        close = difflib.get_close_matches(name, known or (), 1)
        return msg("Did you mean '{name}'?", name=close[0]) if close else ""

    match type(error).__name__:
        case "MissingParameter":
            return msg("{name} is missing.", name=_name(error.param))
        case "BadParameter" if error.param:
            return msg("{name} cannot take that value.", name=_name(error.param))
        case "BadOptionUsage":
            return msg("{name} lacks its value, or takes none.", name=error.option_name)
        case "NoSuchOption":
            fault = msg("There is no option '{name}' here.", name=error.option_name)
            return sentences(fault, hint(error.option_name, error.possibilities))
        case "UsageError" if command is not None:
            fault = msg("There is no command '{name}'.", name=command)
            return sentences(fault, hint(command, ctx.command.commands))
        case "UsageError":
            return msg("There are too many arguments.")
    return None


def _name(parameter: Any) -> str:
    return str(parameter.opts[0] if parameter.opts[0].startswith("-") else parameter.metavar)

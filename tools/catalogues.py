"""Bring the catalogues, and the player's files that come from them, up to date with the source.

    python tools/catalogues.py        # after adding or rewording a message, or adding a kind
    python tools/catalogues.py fr     # also starts a catalogue for that language

Then translate the new entries, and run it again. tests/messages fails until both are done.
"""

import ast
import io
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

SOURCE = Path(__file__).parents[1] / "src" / "wordsquares"
PLAYER = SOURCE / "player" / "static"
# The calls whose first argument is a message, or whose first two are its singular and plural.
CALLS = {"msg", "plural", "InputError", "Stopped", "Unreadable", "Ambiguous", "Option"}

_STRING = r'("(?:[^"\\]|\\.)*")'
_SCRIPT_CALL = re.compile(rf"\b(?:say|later)\(\s*{_STRING}|\bplural\(\s*{_STRING},\s*{_STRING}")
_GENERATED = "// Written by tools/catalogues.py. Do not edit.\n"

English = str | tuple[str, str]


def messages_in(file: Path) -> Iterator[English]:
    text = file.read_text("utf-8")
    if file.suffix == ".js":
        for only, one, many in _SCRIPT_CALL.findall(text):
            yield json.loads(only) if only else (json.loads(one), json.loads(many))
        return
    calls = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda node: node.lineno):
        name = getattr(call.func, "id", "")
        if name in CALLS and call.args and isinstance(first := call.args[0], ast.Constant):
            yield (first.value, ast.literal_eval(call.args[1])) if name == "plural" else first.value


def extracted(folder: Path = SOURCE) -> dict[English, list[str]]:
    """Each message, with the files that have it."""
    found: dict[English, dict[str, None]] = {}
    for file in sorted([*folder.rglob("*.py"), *folder.rglob("*.js")], key=Path.as_posix):
        for english in messages_in(file):
            found.setdefault(english, {})[file.relative_to(SOURCE).as_posix()] = None
    return {english: list(files) for english, files in found.items()}


def updated(path: Path) -> Catalog:
    """Translations are kept, new messages get none, and those no longer in the source go."""
    old = read_po(io.BytesIO(path.read_bytes())) if path.exists() else Catalog(path.stem)
    new = Catalog(path.stem, header_comment=old.header_comment, fuzzy=False)
    new.mime_headers = old.mime_headers
    for english, files in extracted().items():
        entry = new.add(english, locations=[(file, None) for file in files])
        if (was := old.get(entry.id)) and was.pluralizable == entry.pluralizable:
            entry.string, entry.user_comments = was.string, was.user_comments
            entry.flags = was.flags
        entry.flags &= {"fuzzy"}  # Babel takes our placeholders for Python's.
    return new


def _as_text(catalogue: Catalog) -> str:
    write_po(file := io.BytesIO(), catalogue, width=100, include_lineno=False)
    return file.getvalue().decode()


def _player_texts(paths: list[Path]) -> str:
    """The player's modules must work alone, on any site, so they carry their own texts."""
    from wordsquares.messages.catalogue import SOURCE_LANGUAGE, parse, unpack

    wanted = {x if isinstance(x, str) else x[0] for x in extracted(PLAYER)}
    texts: dict[str, object] = {SOURCE_LANGUAGE: {}}
    for path in paths:
        every = unpack(parse(path.read_bytes())).for_browser(path.stem)
        texts[path.stem] = {english: every[english] for english in sorted(wanted & every.keys())}
    return f"{_GENERATED}export const TEXTS = {json.dumps(texts, ensure_ascii=False, indent=1)};\n"


def _player_kinds() -> str:
    from wordsquares.puzzles.kinds import KIND_NAMES

    plays = {x: re.sub("-(.)", lambda m: m[1].upper(), x) + "Play" for x in KIND_NAMES}
    imports = [f'import {{ {play} }} from "./{name}.js";\n' for name, play in plays.items()]
    table = ", ".join(f'"{name}": {play}' for name, play in plays.items())
    return f"{_GENERATED}{''.join(imports)}\nexport const KINDS = {{ {table} }};\n"


def wanted_files(*new_languages: str) -> Iterator[tuple[Path, str]]:
    folder = SOURCE / "messages"
    paths = sorted({*folder.glob("*.po"), *(folder / f"{code}.po" for code in new_languages)})
    for path in paths:
        yield path, _as_text(updated(path))
    yield PLAYER / "texts.js", _player_texts(paths)
    yield PLAYER / "kinds.js", _player_kinds()


if __name__ == "__main__":
    for path, text in wanted_files(*sys.argv[1:]):
        path.write_text(text, "utf-8", newline="\n")

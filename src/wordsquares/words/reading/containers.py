"""From a path to the bytes of a list: size limits, archives, and files that are not lists."""

import io
import re
import sys
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import BinaryIO, NamedTuple

from wordsquares.errors import cause_of
from wordsquares.messages import joined, msg, sentences
from wordsquares.words.reading.entries import MAX_BYTES, Unreadable
from wordsquares.words.reading.report import quoted

_DEEPEST = 3
_OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1"
_WORKBOOK_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}
_SAVE_AS = msg("Save the words as text, CSV or xlsx.")
_FOREIGN = {
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"): msg("a picture"),
    (b"%PDF-",): msg("a PDF document"),
    (b"{\\rtf",): msg("an RTF document"),
    (b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ", b"BZh91AY"): msg("an archive other than zip or gzip"),
    (b"SQLite format 3",): msg("a database"),
}
_NOT_A_LIST = re.compile(r"(^|/)(\.|__MACOSX/|readme|licen[cs]e|copying|thumbs\.db)|/$", re.I)


class Content(NamedTuple):
    name: str  # Inside any archive.
    data: bytes
    affixes: bytes = b""  # The Hunspell .aff file beside it.
    is_workbook: bool = False
    is_packed: bool = False


def read_path(path: Path) -> Content:
    try:
        if path.is_dir():
            raise Unreadable("is a folder. Name a file in it.")
        _check_size(path.stat().st_size)
        with path.open("rb") as file:
            data = _read_all(file)
    except OSError as error:
        raise Unreadable(
            "cannot be read: {cause}. Check the path and rights.", cause=cause_of(error)
        ) from None
    return Content(path.name, data, _affixes(path) if path.suffix.lower() == ".dic" else b"")


def _affixes(path: Path) -> bytes:
    try:
        with path.with_suffix(".AFF" if path.suffix.isupper() else ".aff").open("rb") as file:
            return _read_all(file)
    except OSError:
        return b""


def read_standard_input() -> bytes:
    try:
        return _read_once(sys.stdin.buffer)
    except (AttributeError, OSError):
        raise Unreadable("cannot be read. Pipe a list in, or name a file.") from None


@lru_cache(maxsize=1)
def _read_once(stream: BinaryIO) -> bytes:
    """A request may ask for one list twice, and a stream gives it only once."""
    return _read_all(stream)


def _read_all(stream: BinaryIO | io.BufferedIOBase) -> bytes:
    chunks, size = [], 0
    while chunk := stream.read(2**23):
        chunks.append(chunk)
        _check_size(size := size + len(chunk))
    return b"".join(chunks)


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Unreadable(
            "holds more than {n} MB, the limit. Use a shorter list.", n=MAX_BYTES >> 20
        )


def unpack(content: Content) -> Content:
    """The list inside any gzip and zip wrapping."""
    _check_size(len(content.data))
    for _ in range(_DEEPEST + 1):
        is_gzip = content.data.startswith(b"\x1f\x8b")
        is_zip = content.data.startswith((b"PK\x03\x04", b"PK\x05\x06"))
        if content.is_workbook or content.data.startswith(_OLD_OFFICE):
            return content._replace(is_workbook=True)
        if not (is_gzip or is_zip):
            _refuse_foreign(content.data)
            return content
        try:
            content = _gunzip(content) if is_gzip else _unzip(content)
        except Unreadable:
            raise
        except Exception:  # A damaged archive raises errors of a dozen kinds.
            raise Unreadable("is a damaged archive. Fetch it again, or unpack it first.") from None
    raise Unreadable("has archives within archives. Unpack it first.")


def _refuse_foreign(data: bytes) -> None:
    for signature, kind in _FOREIGN.items():
        if data.startswith(signature):
            raise Unreadable(sentences(msg("is {kind}, not a word list.", kind=kind), _SAVE_AS))
    if data[257:263] in (b"ustar\0", b"ustar ") and b"\0" in data[:257]:
        raise Unreadable("is a tar archive. Unpack it, and name the list inside.")


def _gunzip(content: Content) -> Content:
    import gzip

    with gzip.GzipFile(fileobj=io.BytesIO(content.data)) as file:
        return Content(re.sub(r"(?i)\.gz$", "", content.name), _read_all(file), is_packed=True)


def _unzip(content: Content) -> Content:
    import zipfile

    with zipfile.ZipFile(io.BytesIO(content.data)) as archive:
        members, names = archive.infolist(), archive.namelist()
        _check_size(sum(member.file_size for member in members))
        # zipfile puts no bound on what the other methods unpack at one go.
        plain = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        if any(member.flag_bits & 1 or member.compress_type not in plain for member in members):
            raise Unreadable("has a password or an unusual packing method. Unpack it first.")
        if _WORKBOOK_PARTS & {*names}:
            return content._replace(is_workbook=True)
        if {"[Content_Types].xml", "Index/Document.iwa"} & {*names}:
            raise Unreadable(
                sentences(msg("is an office document of a kind that is not read."), _SAVE_AS)
            )
        lists = [x for x in names if not _NOT_A_LIST.search(x) and not x.lower().endswith(".aff")]
        if not lists:
            raise Unreadable("is an archive with no list in it. Check that it is the right file.")
        if len(lists) > 1:
            shown = joined(", ", map(quoted, lists[:5]))
            raise Unreadable(
                "holds several files ({names}). Unpack it, and give each with {-w}.", names=shown
            )
        path = PurePosixPath(lists[0])
        affixes = archive.read(aff) if (aff := str(path.with_suffix(".aff"))) in names else b""
        return Content(path.name, archive.read(lists[0]), affixes, is_packed=True)

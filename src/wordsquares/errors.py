"""The two ways in which a request ends without its answer."""

import errno
from pathlib import Path

from wordsquares.messages import msg


class Explained(Exception):
    """Takes what `msg` takes. `str()` is English, and `message` can be said in any language."""

    def __init__(self, template: str = "", /, *details: object, **values: object) -> None:
        self.message = msg(template, **values) if isinstance(template, str) else msg(str(template))
        super().__init__(str(self.message), *details)

    def __reduce__(self) -> tuple[object, ...]:
        # Not through `__init__`, which would take the finished text for a template.
        return type(self).__new__, (type(self), *self.args), vars(self)


class InputError(Explained, ValueError):
    """The request, or a file that it names, cannot be used. The message gives cause and mend."""


class Stopped(Explained):
    """The work was stopped before its end, so nothing is known about the rest."""


_CAUSES = {
    errno.ENOENT: msg("No such file or directory"),
    errno.EACCES: msg("Permission denied"),
    errno.EISDIR: msg("Is a directory"),
    errno.ENOTDIR: msg("Not a directory"),
    errno.ENOSPC: msg("No space left on device"),
    errno.EROFS: msg("Read-only file system"),
    errno.ENAMETOOLONG: msg("File name too long"),
}


def cause_of(error: OSError) -> str:
    """Why a file could not be used. Python gives the system's words only in English."""
    return _CAUSES.get(error.errno or 0) or error.strerror or str(error)


def not_replaced(path: Path, error: OSError, kept: Path) -> InputError:
    return InputError(
        "Cannot replace {file}: {cause}. The complete result is in {kept}. Close any program "
        "that has the old file open, and rename the new one.",
        file=path,
        cause=cause_of(error),
        kept=kept,
    )

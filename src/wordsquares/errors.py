"""The two ways in which a request ends without its answer."""


class InputError(ValueError):
    """The request, or a file that it names, cannot be used. The message gives cause and mend."""


class Stopped(Exception):
    """The work was stopped before its end, so nothing is known about the rest."""

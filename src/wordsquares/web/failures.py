"""Every way in which a request can fail, as one kind of answer."""

import logging

from starlette.requests import HTTPConnection
from starlette.responses import Response

from wordsquares.errors import InputError, Stopped
from wordsquares.web.models import Code, Failure
from wordsquares.web.wording import in_language

_STATUS: dict[Code, int] = {
    "bad_input": 400, "forbidden": 403, "not_found": 404, "unknown_list": 404, "stopped": 408,
    "too_large": 413, "busy": 429, "fault": 500,
}  # fmt: skip


class Refusal(Exception):
    """The server's own refusal of a request that the library might have taken."""

    def __init__(self, code: Code, message: str, id: str | None = None) -> None:
        super().__init__(message)
        self.code, self.id = code, id


def failure_of(error: Exception, language: str) -> Failure:
    code: Code
    message = str(error)
    if isinstance(error, Refusal):
        code = error.code
    elif isinstance(error, InputError):
        code = "bad_input"
    elif isinstance(error, Stopped):
        code = "stopped"
    elif isinstance(error, MemoryError):
        code, message = "stopped", "Stopped: out of memory. Try a shorter list."
    else:
        logging.getLogger("wordsquares").error("A request failed", exc_info=error)
        code, message = "fault", "The program failed. The window that started it has the details."
    # A message may quote half of a surrogate pair, which has no UTF-8.
    message = in_language(message, language).encode(errors="replace").decode()
    return Failure(code=code, message=message, id=error.id if isinstance(error, Refusal) else None)


def failure_response(error: Exception, connection: HTTPConnection) -> Response:
    failure = failure_of(error, language_of(connection))
    body = failure.model_dump_json() + "\n"
    return Response(body, _STATUS[failure.code], media_type="application/json")


def language_of(connection: HTTPConnection) -> str:
    return connection.query_params.get("lang", "en")

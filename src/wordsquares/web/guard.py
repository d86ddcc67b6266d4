"""What every request passes first: who may ask, and how much they may send."""

import re

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordsquares.messages import msg
from wordsquares.web.failures import Refusal, failure_response
from wordsquares.web.limits import MOST_BODY_BYTES, MOST_UPLOAD_BYTES

_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d{1,5})?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        "img-src 'self' blob: data:; font-src 'self'; manifest-src 'self'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    # Pages must not outlive an upgrade.
    "Cache-Control": "no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection, has_begun = HTTPConnection(scope), False

        async def send_guarded(message: Message) -> None:
            nonlocal has_begun
            if message["type"] == "http.response.start":
                has_begun = True
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        try:
            _check_sender(connection)
            if (body := await _read_body(connection, receive)) is None:
                return
            unread = [{"type": "http.request", "body": body}]

            async def receive_again() -> Message:
                return unread.pop() if unread else await receive()

            await self._app(scope, receive_again, send_guarded)
        except Exception as error:
            if has_begun:
                raise
            await failure_response(error, connection)(scope, receive, send_guarded)


def _check_sender(connection: HTTPConnection) -> None:
    """Any site that the user visits can send requests here, even under a name of its own."""
    headers = connection.headers
    host = headers.get("host", "")
    # Browsers send no Origin with a picture's request. A link to the pages is harmless.
    is_from_afar = headers.get("sec-fetch-site") in ("cross-site", "same-site")
    if (
        not _OWN_HOST.fullmatch(host)
        or headers.get("origin", f"http://{host}").lower() != f"http://{host}".lower()
        or (is_from_afar and connection.scope["path"].startswith("/api/"))
    ):
        raise Refusal("forbidden", msg("This server answers only its own pages, at 127.0.0.1."))


async def _read_body(connection: HTTPConnection, receive: Receive) -> bytes | None:
    """None if the client left before it had sent everything."""
    most = MOST_UPLOAD_BYTES if connection.scope["path"] == "/api/v1/lists" else MOST_BODY_BYTES
    size, parts = 0, []
    stated = connection.headers.get("content-length", "")
    while size <= most and not (stated.isdecimal() and int(stated) > most):
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        parts.append(message.get("body", b""))
        size += len(parts[-1])
        if size <= most and not message.get("more_body"):
            return b"".join(parts)
    raise Refusal(
        "too_large", msg("That is more than {n} MB, the most that the app takes.", n=most >> 20)
    )

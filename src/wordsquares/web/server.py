"""Listen on this computer alone, and serve until Ctrl-C."""

import socket
from collections.abc import Callable
from types import FrameType

import uvicorn

from wordsquares.errors import InputError, cause_of
from wordsquares.web.app import create_app
from wordsquares.web.library import Library
from wordsquares.web.work import Workers
from wordsquares.words.guessing import locale_language

HOST = "127.0.0.1"
# A browser keeps saved lists and progress by port, so the next ones are tried before just any.
_NEIGHBOURS = 10


def serve(port: int, announce: Callable[[str, int], None], workers: Workers | None = None) -> None:
    """`announce` gets the address and its port once requests can be sent."""
    library, running = Library(), workers or Workers()

    class Server(uvicorn.Server):
        def handle_exit(self, sig: int, frame: FrameType | None) -> None:
            running.abandon_all()
            super().handle_exit(sig, frame)

    config = uvicorn.Config(
        create_app(library, running),
        log_level="error",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=1,
    )
    with _listen(port) as listener:
        port = listener.getsockname()[1]
        announce(f"http://{HOST}:{port}/", port)
        library.warm(locale_language())
        Server(config).run([listener])


def _listen(wanted: int) -> socket.socket:
    for port in (*range(wanted, min(wanted + _NEIGHBOURS, 2**16) if wanted else 0), 0):
        try:
            listener = socket.create_server((HOST, port))
        except OSError as error:
            fault = error
        else:
            # Connections inherit this. Without it each short answer is held back for 40 ms.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise InputError(
        "Cannot listen on {host}: {cause}. Check the firewall's settings.",
        host=HOST,
        cause=cause_of(fault),
    )

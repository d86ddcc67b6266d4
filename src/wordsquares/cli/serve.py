import threading
from typing import Annotated

import typer

DEFAULT_PORT = 8642


def serve(
    port: Annotated[
        int,
        typer.Option(min=0, max=65535, metavar="N", help="Another is used if it is taken."),
    ] = DEFAULT_PORT,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
) -> None:
    """Open the app in the browser."""
    import webbrowser

    from wordsquares.web.server import serve

    def announce(address: str, used: int) -> None:
        if port not in (0, used):
            typer.echo(f"Port {port} is taken, so {used} is used.", err=True)
        typer.echo(f"The app is at {address} (Ctrl-C ends it)")
        if not no_browser:
            # Some browsers' commands return only when their window is closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    serve(port, announce)

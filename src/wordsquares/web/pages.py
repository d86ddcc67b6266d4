"""The static files: the pages, and the player that exported HTML has too."""

from pathlib import Path
from typing import Any

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles

PAGES = Path(__file__).with_name("static")
PLAYER = Path(__file__).parents[1] / "player" / "static"

# Python asks the Windows registry, which often calls scripts plain text. Browsers then refuse them.
_MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
}


class Files(StaticFiles):
    """Serves only the kinds of file that pages are made of."""

    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder, html=True, check_dir=False)

    def file_response(self, full_path: Any, *rest: Any, **named: Any) -> Response:
        if (media_type := _MEDIA_TYPES.get(Path(full_path).suffix)) is None:
            raise HTTPException(404)
        response = super().file_response(full_path, *rest, **named)
        response.headers["Content-Type"] = media_type
        return response

"""The reader: one page and its static modules, which take all their data from /graphql."""

import mimetypes
from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

_STATIC = Path(__file__).with_name("static")
# static/main.js has a view for each.
_PAGES = ("/", "/edits", *(f"/{kind}/{{key:path}}" for kind in ("papers", "venues", "authors", "works", "edits")))
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    # With no trusted type at all, the browser refuses to turn any string into markup.
    "require-trusted-types-for 'script'; trusted-types 'none'"
)
_HEADERS = {
    "content-security-policy": _POLICY,
    "x-content-type-options": "nosniff",
    # An address names a paper that may be under review.
    "referrer-policy": "no-referrer",
    # Asking each time keeps the modules of two releases from meeting.
    "cache-control": "no-cache",
}


class _Assets(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(_HEADERS)
        return response


async def _page(request: Request) -> Response:
    return FileResponse(_STATIC / "index.html", headers=_HEADERS)


def reader_routes() -> list[BaseRoute]:
    # Some Windows registries call scripts plain text, and browsers do not run such modules.
    mimetypes.add_type("text/javascript", ".js")
    return [*(Route(path, _page) for path in _PAGES), Mount("/reader", _Assets(directory=_STATIC))]

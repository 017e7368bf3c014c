"""The page and its files. They hold no data, so they need no token."""

import json
from html import escape
from pathlib import Path
from string import Template

from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Route

from graphapi.settings import Settings
from graphapi.web.graphiql.assets import ASSETS, Asset

_FOLDER = Path(__file__).parent
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css"}
_POLICY = (
    "default-src 'none'; script-src 'self' {cdn}; style-src 'self' 'unsafe-inline' {cdn}; font-src data:; "
    "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def example_queries() -> list[str]:
    return [path.read_text(encoding="utf-8") for path in sorted(_FOLDER.glob("examples/*.graphql"))]


def graphiql_page(settings: Settings) -> Response:
    from_cdn = [asset for asset in ASSETS if not asset.cached(settings).exists()]
    html = Template((_FOLDER / "page.html").read_text(encoding="utf-8")).substitute(
        assets="\n".join(
            _tag(asset, asset.cdn_url if asset in from_cdn else f"graphiql/{asset.name}") for asset in ASSETS
        ),
        options=escape(json.dumps({"examples": example_queries(), "needsToken": settings.token is not None})),
    )
    policy = _POLICY.format(cdn=" ".join(asset.cdn_url for asset in from_cdn))
    headers = {"Content-Security-Policy": policy, "Referrer-Policy": "no-referrer", "Cache-Control": "no-cache"}
    return HTMLResponse(html, headers=headers | {"Vary": "Accept"})


def graphiql_routes(settings: Settings) -> list[BaseRoute]:
    files = {asset.name: (asset.cached(settings), "max-age=31536000, immutable") for asset in ASSETS}
    files["start.js"] = _FOLDER / "start.js", "no-cache"

    async def serve_file(request: Request) -> Response:
        path, caching = files.get(request.path_params["name"], (None, ""))
        if path is None or not path.exists():
            return PlainTextResponse("Not Found", 404)
        return FileResponse(path, media_type=_MEDIA_TYPES[path.suffix], headers={"Cache-Control": caching})

    return [Route("/graphiql/{name}", serve_file)]


def _tag(asset: Asset, url: str) -> str:
    checked = f'integrity="sha384-{asset.sha384}" crossorigin="anonymous"'
    if asset.path.endswith(".css"):
        return f'<link rel="stylesheet" href="{url}" {checked}>'
    return f'<script defer src="{url}" {checked}></script>'

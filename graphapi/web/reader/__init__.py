"""The reader: the project's own front end."""

from starlette.responses import RedirectResponse
from starlette.routing import BaseRoute, Route


def reader_routes() -> list[BaseRoute]:
    return [Route("/", RedirectResponse("/graphql"))]

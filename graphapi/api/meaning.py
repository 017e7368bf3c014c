"""A search's text as a vector, by the model that made the graph's."""

import asyncio
import time

from graphapi.analysis.meaning import load_encoder, meaning_installed
from graphapi.api.context import Context
from graphapi.api.threads import off_the_loop
from graphapi.errors import UserError
from graphapi.queries import matches

_INSTALL = 'install the extra (pip install ".[meaning]")'
# A model that is not on this machine yet goes on downloading after the request has stopped waiting.
_PATIENCE_SECONDS = 8
_RETRY_SECONDS = 60
_failed_at: dict[str, float] = {}


class Unavailable(Exception):
    """Its text says what to do about it."""


async def vector_of(text: str, context: Context) -> list[float]:
    embedding = await context.batched(matches.embedding, None, None)
    if embedding is None:
        install = "" if meaning_installed() else f"{_INSTALL} and "
        raise Unavailable(f"The graph has no vectors. To search by meaning, {install}run `graphapi embed`.")
    if not meaning_installed():
        raise Unavailable(f"The graph has vectors from `graphapi embed`. To search them, {_INSTALL} on the server.")
    model = embedding["model"]
    if model not in _failed_at or time.monotonic() - _failed_at[model] > _RETRY_SECONDS:
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                encoder = await asyncio.to_thread(load_encoder, model)
        except (UserError, TimeoutError):
            _failed_at[model] = time.monotonic()
        else:
            if encoder.dimensions == embedding["dimensions"]:
                return (await off_the_loop(encoder.encode, [text]))[0]
    raise Unavailable("The server cannot load the model that made the graph's vectors. Run `graphapi embed` on it.")

"""How long OpenReview asks a client to wait. It has several ways to say so."""

import math
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

import httpx

_UNSTATED_SECONDS = 60
_LONGEST_SECONDS = 24 * 3600


def seconds_to_reset(reply: httpx.Response) -> int:
    headers = reply.headers
    readings: tuple[Callable[[], float], ...] = (
        lambda: float(headers["retry-after"]),
        lambda: _until(parsedate_to_datetime(headers["retry-after"]), reply),
        lambda: _until(datetime.fromisoformat(reply.json()["details"]["resetTime"]), reply),
        lambda: float(headers["ratelimit-reset"]),
        lambda: _until(datetime.fromtimestamp(float(headers["x-ratelimit-reset"]), UTC), reply),
    )
    for reading in readings:
        with suppress(KeyError, ValueError, TypeError, OverflowError):
            if (seconds := math.ceil(reading())) >= 0:
                return min(seconds + 1, _LONGEST_SECONDS)
    return _UNSTATED_SECONDS


def is_last_allowed(reply: httpx.Response) -> bool:
    return "0" in (reply.headers.get("ratelimit-remaining"), reply.headers.get("x-ratelimit-remaining"))


def _until(moment: datetime, reply: httpx.Response) -> float:
    """By the server's clock where it gives one, since ours may be wrong."""
    now = parsedate_to_datetime(reply.headers["date"]) if "date" in reply.headers else datetime.now(UTC)
    return (moment - now).total_seconds()

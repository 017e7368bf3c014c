"""Counts and users' texts, as the commands print them."""

import re
from collections.abc import Mapping

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """A file's text must not steer the terminal."""
    return _CONTROL.sub(lambda match: repr(match[0])[1:-1], text).encode(errors="backslashreplace").decode()


def counted(count: int, plural: str) -> str:
    return f"{count:,} {plural.removesuffix('s') if count == 1 else plural}"


def listed(counts: Mapping[str, int]) -> str:
    return ", ".join(counted(count, name) for name, count in counts.items() if count > 0)

"""A plain tree of what a request wants from the graph. Equal trees are fetched together."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

Row = dict[str, Any]
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def time_of(row: Row) -> datetime | None:
    """Rows hold their time as milliseconds, since the driver is slow to make its own times."""
    return None if row["time"] is None else _EPOCH + timedelta(milliseconds=row["time"])


class Filter(dict[str, Any]):
    """A filter's fields by their API names. Its lists are tuples, and it is not changed once made."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))


@dataclass(frozen=True, eq=False)
class Relationship:
    """How to reach nodes of `target`. In the templates, {parent}, {node} and {link} stand for variables."""

    name: str
    target: str
    # None for the list of all such nodes.
    match: str | None = None
    # The default sort key: a string that differs for any two rows.
    order: str | None = None
    # The parent's property that already holds the unfiltered count.
    count: str | None = None


@dataclass(frozen=True, slots=True)
class Window:
    """Up to `limit` rows between two sort keys, from the front or from the back."""

    limit: int
    after: str | None = None
    before: str | None = None
    backward: bool = False


@dataclass(frozen=True, slots=True)
class Branch:
    """One relationship to follow. It gives a row or None if `single`, {rows, count} if it has a window, or a list."""

    relationship: Relationship
    # None where only the count is wanted.
    selection: "Selection | None"
    single: bool = False
    where: Filter | None = None
    order: str | None = None
    window: Window | None = None
    counted: bool = False
    with_sort_keys: bool = False


@dataclass(frozen=True, slots=True)
class Selection:
    """A row has these properties, and the result of each branch under its slot."""

    properties: tuple[str, ...] = ()
    branches: tuple[tuple[str, Branch], ...] = ()

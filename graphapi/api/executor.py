"""The one fast path: a value that already holds all that is selected below it is completed by plain functions.

The stock executor spends about 19 µs on each field. It still does all the rest, errors included, and a differential
test holds the two equal.
"""

from collections.abc import Callable
from typing import Any

from graphql import GraphQLOutputType, GraphQLResolveInfo
from graphql.pyutils import Path
from strawberry.schema.schema import StrawberryGraphQLCoreExecutionContext as StockExecutor

from graphapi.api.plan import Complete, PlannedObject
from graphapi.queries.selection import Row

__all__ = ["FastExecutor", "StockExecutor", "as_is", "list_completion", "object_completion"]


class _MissingValue(Exception):
    """A field that cannot be null is. The stock executor knows how to report that."""


def as_is(value: Any) -> Any:
    return value


def object_completion(planned: PlannedObject) -> Complete | None:
    """None unless every field can be completed from the row."""
    getters = []
    for key, field in planned.fields.items():
        if field.read is None or field.complete is None:
            return None
        getters.append((key, field.read if field.complete is as_is else _chained(field.read, field.complete)))
    required = [key for key, field in planned.fields.items() if field.required]

    def complete(row: Row | None) -> Row | None:
        if row is None:
            return None
        answer = {key: get(row) for key, get in getters}
        for key in required:
            if answer[key] is None:
                raise _MissingValue
        return answer

    return complete


def list_completion(each: Complete) -> Complete:
    return lambda values: None if values is None else [each(value) for value in values]


def _chained(read: Callable[[Row], Any], complete: Complete) -> Callable[[Row], Any]:
    return lambda row: complete(read(row))


class FastExecutor(StockExecutor):
    def complete_value(
        self,
        return_type: GraphQLOutputType,
        field_details_list: Any,
        info: GraphQLResolveInfo[Any],
        path: Path,
        result: Any,
        position_context: Any,
    ) -> Any:
        if result is not None and isinstance(path.key, str):
            planned = self.context_value.plan.find(path)
            if planned is not None and planned.complete is not None:
                try:
                    return planned.complete(result)
                except _MissingValue:
                    pass
        return super().complete_value(return_type, field_details_list, info, path, result, position_context)

from datetime import datetime

import strawberry
from strawberry.schema.config import StrawberryConfig
from strawberry.schema.name_converter import NameConverter

from graphapi.api.types.query import Query
from graphapi.api.types.time import DATE_TIME


class _Names(NameConverter):
    def apply_naming_config(self, name: str) -> str:
        """A trailing underscore only keeps a name such as `from` legal in Python."""
        return super().apply_naming_config(name.removesuffix("_"))


schema = strawberry.Schema(Query, config=StrawberryConfig(name_converter=_Names(), scalar_map={datetime: DATE_TIME}))
# Strawberry's own entry point leaves no room for planning between validation and execution.
graphql_schema = schema._schema

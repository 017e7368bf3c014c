"""How a relationship field gets its value: folded into its parent's statement, or through a dataloader."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

from graphapi.api.context import Context
from graphapi.api.ids import Ref
from graphapi.api.paging import Page
from graphapi.api.plan import PlannedField, PlannedObject, selection_of
from graphapi.queries import compose
from graphapi.queries.reader import Reader
from graphapi.queries.relationships import ORDERS
from graphapi.queries.selection import Branch, Filter, Relationship, Row, Selection

# A value that waits for a dataloader takes about this many times as long as one that its row holds.
FETCH_COST = 10
_SLOT = "_"
_NOT_FILTERS = frozenset({"where", "orderBy", "first", "after", "last", "before"})


@dataclass(frozen=True, slots=True)
class Way:
    branch: Branch
    # Makes the field's value from its parent's key and the branch's result.
    finish: Callable[[str, Any], Any] | None = None
    # Where `finish` may refuse, the stock executor has to call it, so as to report the error in its place.
    may_refuse: bool = False

    def folded(self, name: str, slot: str) -> PlannedField:
        finish = self.finish
        read: Callable[[Row], Any] = (lambda row: finish(row["key"], row[slot])) if finish else itemgetter(slot)
        needs = Selection(branches=((slot, self.branch),))
        return PlannedField(name, 0, lambda row, context: read(row), None if self.may_refuse else read, needs=needs)

    def fetched(self, name: str, owner: str) -> PlannedField:
        selection = Selection(branches=((_SLOT, self.branch),))

        async def resolve(row: Row, context: Context) -> Any:
            if self.branch.relationship.match is None:
                parent, found = "", await context.batched(_whole_lists, None, self.branch)
            else:
                fresh = await context.node(Ref(owner, row["key"]), selection)
                if fresh is None:
                    return None
                parent, found = row["key"], fresh[_SLOT]
            return self.finish(parent, found) if self.finish else found

        return PlannedField(name, 0, resolve)


async def _whole_lists(reader: Reader, shared: None, branches: list[Branch]) -> list[Row]:
    return [(await reader.rows(compose.whole_list(branch)))[0]["page"] for branch in branches]


def unpaged(relationship: Relationship, below: PlannedObject, *, single: bool) -> Way:
    return Way(Branch(relationship, selection_of([below]), single=single))


def connection(relationship: Relationship, arguments: Filter, page: Page, below: PlannedObject) -> Way:
    selected = {field.name for field in below.fields.values()}
    with_cursors = bool(selected & {"edges", "pageInfo"})
    edges = _objects(below, "edges")
    nodes = _objects(below, "nodes") + [node for edge in edges for node in _objects(edge, "node")]
    where = Filter(arguments.get("where", {}), **{k: v for k, v in arguments.items() if k not in _NOT_FILTERS})
    branch = Branch(
        relationship,
        selection_of(nodes) if nodes or with_cursors else None,
        where=where or None,
        order=ORDERS[relationship.target][arguments["orderBy"]] if "orderBy" in arguments else None,
        window=page.window(peek="pageInfo" in selected),
        counted="totalCount" in selected,
        with_sort_keys=with_cursors,
    )
    return Way(branch, lambda parent, found: page.connection(parent, found, with_cursors=with_cursors), page.resumed)


def _objects(holder: PlannedObject, name: str) -> list[PlannedObject]:
    return [below for field in holder.fields.values() if field.name == name for below in field.objects.values()]

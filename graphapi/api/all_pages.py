"""Follows a connection to its end, by asking the same query again from each page's last cursor."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from graphql import (
    ArgumentNode,
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    GraphQLObjectType,
    InlineFragmentNode,
    NameNode,
    OperationDefinitionNode,
    SelectionSetNode,
    StringValueNode,
    VariableNode,
    Visitor,
    get_nullable_type,
    parse,
    print_ast,
    visit,
)
from graphql.type import is_composite_type

from graphapi.api.schema import graphql_schema
from graphapi.api.service import Answer, Request, Service
from graphapi.errors import UserError

_PAGE_INFO = "allPages_"
_ASK_PAGE_INFO: Any = parse(f"{{ {_PAGE_INFO}: pageInfo {{ hasNextPage endCursor }} }}").definitions[0]


async def answer_all_pages(service: Service, request: Request) -> Answer:
    """One answer, as if the outermost connection had a single page. `first` sets the size of each step."""
    # As it stands first, so that errors point into the user's own text.
    whole = await service.answer(request)
    if whole.codes:
        return whole
    document = parse(request.query)
    path, fields = _the_connection(document)
    joined = _at(whole.body["data"], path)
    cursor = None
    while joined is not None:
        resume = _Resume(fields, cursor)
        query = print_ast(visit(document, resume))
        answer = await service.answer(Request(query, (request.variables or {}) | resume.variables))
        if answer.codes:
            return answer
        if (page := _at(answer.body["data"], path)) is None:
            raise UserError("What holds the list was removed while its pages were being read.")
        info = page.pop(_PAGE_INFO)
        for name, value in page.items():
            if cursor is not None and isinstance(value, list):
                joined[name] += value
            else:
                joined[name] = value
        cursor = info["endCursor"]
        if not (info["hasNextPage"] and cursor):
            break
    return whole


def _at(data: Any, path: tuple[str, ...]) -> Any:
    for key in path:
        data = data and data.get(key)
    return data or None


def _the_connection(document: DocumentNode) -> tuple[tuple[str, ...], list[FieldNode]]:
    fragments = {d.name.value: d for d in document.definitions if isinstance(d, FragmentDefinitionNode)}
    [operation] = (d for d in document.definitions if isinstance(d, OperationDefinitionNode))
    found: dict[tuple[str, ...], list[FieldNode]] = {}
    for path, field in _connections(graphql_schema.query_type, operation.selection_set, fragments, ()):
        found.setdefault(path, []).append(field)
    # One that is only counted has no pages to follow.
    listed = {path: fields for path, fields in found.items() if not all(map(_only_counts, fields))}
    if len(listed) != 1:
        names = ", ".join(".".join(path) for path in listed) or "none"
        raise UserError(f"--all needs exactly one connection that is not inside a list. This query has: {names}.")
    [(path, fields)] = listed.items()
    if any(argument.name.value == "last" for field in fields for argument in field.arguments or ()):
        raise UserError("--all pages forwards: use `first`, not `last`.")
    return path, fields


def _only_counts(field: FieldNode) -> bool:
    selections = field.selection_set.selections if field.selection_set else ()
    return all(isinstance(each, FieldNode) and each.name.value == "totalCount" for each in selections)


def _connections(
    owner: Any, selections: SelectionSetNode, fragments: dict[str, FragmentDefinitionNode], path: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], FieldNode]]:
    for selection in selections.selections:
        if isinstance(selection, FragmentSpreadNode | InlineFragmentNode):
            fragment = fragments[selection.name.value] if isinstance(selection, FragmentSpreadNode) else selection
            kind = graphql_schema.get_type(fragment.type_condition.name.value) if fragment.type_condition else owner
            yield from _connections(kind, fragment.selection_set, fragments, path)
        elif isinstance(selection, FieldNode) and selection.selection_set and selection.name.value in owner.fields:
            below = get_nullable_type(owner.fields[selection.name.value].type)
            here = (*path, (selection.alias or selection.name).value)
            if isinstance(below, GraphQLObjectType) and "pageInfo" in below.fields:
                yield here, selection
            elif is_composite_type(below):
                yield from _connections(below, selection.selection_set, fragments, here)


class _Resume(Visitor):
    """Makes the connection start after `cursor`, and tell where its page ends."""

    def __init__(self, fields: list[FieldNode], cursor: str | None) -> None:
        super().__init__()
        self.variables: dict[str, str] = {}
        self._fields, self._cursor = fields, cursor

    def leave_field(self, field: FieldNode, *_: object) -> FieldNode | None:
        if not any(field is wanted for wanted in self._fields):
            return None
        assert field.selection_set is not None
        arguments = tuple(field.arguments or ())
        selections = (*field.selection_set.selections, *_ASK_PAGE_INFO.selection_set.selections)
        own = next((argument for argument in arguments if argument.name.value == "after"), None)
        if self._cursor is not None and own is not None and isinstance(own.value, VariableNode):
            self.variables[own.value.name.value] = self._cursor
        elif self._cursor is not None:
            after = ArgumentNode(name=NameNode(value="after"), value=StringValueNode(value=self._cursor))
            arguments = (*(argument for argument in arguments if argument is not own), after)
        return replace(field, arguments=arguments, selection_set=SelectionSetNode(selections=selections))

"""Collects what the parts of one statement share: its parameters, its variable names and its node sets."""

from typing import Any, NamedTuple


class Cypher(NamedTuple):
    text: str
    parameters: dict[str, Any]


class Statement:
    def __init__(self) -> None:
        self._parameters: dict[str, Any] = {}
        self._variables = 0
        self._node_sets: dict[tuple[str, object], str] = {}
        self._prelude: list[str] = []

    def parameter(self, value: object) -> str:
        name = f"p{len(self._parameters)}"
        self._parameters[name] = value
        return f"${name}"

    def variable(self) -> str:
        self._variables += 1
        return f"v{self._variables}"

    def node_set(self, subquery: str, value: object) -> str:
        """A variable for the nodes that `subquery` returns for `$value`, found once before all else.

        It stays in scope as long as the statement's outermost clauses use `WITH *` and `CALL (*)`.
        """
        if (subquery, value) not in self._node_sets:
            name = self._node_sets[subquery, value] = self.variable()
            found = f"COLLECT {{ {subquery.replace('$value', self.parameter(value))} }} AS {name}"
            self._prelude.append(f"WITH *, {found}\n" if self._prelude else f"WITH {found}\n")
        return self._node_sets[subquery, value]

    def finish(self, body: str) -> Cypher:
        return Cypher("".join(self._prelude) + body, self._parameters)


def where(conditions: list[str]) -> str:
    return f" WHERE {' AND '.join(conditions)}" if conditions else ""

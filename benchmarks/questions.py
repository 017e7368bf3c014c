"""The six questions, as graphapi, the peer and a hand-written statement ask them."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from .generate import paper_key


@dataclass(frozen=True)
class Question:
    name: str
    ours: str
    peers: str
    cypher: str
    # Of a seeded source and the number of papers.
    variables: Callable[[Random, int], dict[str, Any]]


def _one_key(random: Random, papers: int) -> dict[str, Any]:
    return {"key": paper_key(random.randrange(papers))}


def _keys(count: int) -> Callable[[Random, int], dict[str, Any]]:
    return lambda random, papers: {"keys": [paper_key(index) for index in random.sample(range(papers), count)]}


def _of_one(name: str, ours: str, peers: str, cypher: str) -> Question:
    return Question(
        name,
        f"query ($key: String!) {{ found: paper(key: $key) {{ {ours} }} }}",
        f"query ($key: String!) {{ found: papers(where: {{key: {{eq: $key}}}}) {{ {peers} }} }}",
        f"MATCH (p:Paper {{key: $key}}) RETURN p {{{cypher}}} AS found",
        _one_key,
    )


def _of_many(name: str, count: int, ours: str, peers: str, cypher: str) -> Question:
    return Question(
        name,
        f"query ($keys: [String!]) {{ found: papers(where: {{keys: $keys}}, first: {count}){{ nodes {{ {ours} }} }} }}",
        f"query ($keys: [String!]) {{ found: papers(where: {{key: {{in: $keys}}}}) {{ {peers} }} }}",
        f"MATCH (p:Paper) WHERE p.key IN $keys RETURN collect(p {{{cypher}}}) AS found",
        _keys(count),
    )


_AUTHORS = "authors: [(p)<-[:WROTE]-(a) | a {.name}]"
_HISTORY = (
    """title revisions { nodes { number
        edits(first: 100) { nodes { index operation before after section { title } } } } }""",
    """title revisions(sort: {number: ASC}) { number
        edits(sort: {index: ASC}, limit: 100) { index operation before after section { title } } }""",
    """.title, revisions: COLLECT { MATCH (p)-[:HAS_REVISION]->(r) WITH r ORDER BY r.number RETURN r {.number,
        edits: COLLECT { MATCH (r)-[:HAS_EDIT]->(e) WITH e ORDER BY e.index LIMIT 100
            RETURN e {.index, .operation, .before, .after, section: [(e)-[:IN_SECTION]->(s) | s {.title}]} }} }""",
)

QUESTIONS = [
    _of_one(
        "One paper with its authors",
        "title authors { nodes { name } }",
        "title authors { name }",
        f".title, {_AUTHORS}",
    ),
    _of_one("One paper's revisions, edits and sections", *_HISTORY),
    _of_many(
        "50 papers with authors and a revision count",
        50,
        "title authors { nodes { name } } revisionCount: revisions { totalCount }",
        "title authors { name } revisionCount",
        f".title, .revisionCount, {_AUTHORS}",
    ),
    _of_many("20 papers' revisions, edits and sections", 20, *_HISTORY),
    _of_one(
        "A paper's authors' other papers",
        "authors { nodes { name papers { nodes { key title } } } }",
        "authors { name papers(sort: {key: ASC}, limit: 20) { key title } }",
        """authors: COLLECT { MATCH (p)<-[:WROTE]-(a) RETURN a {.name,
            papers: COLLECT { MATCH (a)-[:WROTE]->(o) WITH o ORDER BY o.key LIMIT 20 RETURN o {.key, .title} }} }""",
    ),
    Question(
        "The 20 largest replacements, with their papers",
        """{ found: edits(where: {operations: [REPLACE]}, orderBy: SIZE_DESC) {
            nodes { before after revision { paper { title } } } } }""",
        # The empty prefix lets the peer read the sort key's index in order, as graphapi does.
        """{ found: edits(where: {operation: {eq: "REPLACE"}, bySize: {startsWith: ""}}, sort: {bySize: ASC},
            limit: 20) { before after revision { paper { title } } } }""",
        """MATCH (e:Edit) USING INDEX e:Edit(bySize) WHERE e.bySize > '' AND e.operation = 'REPLACE'
        WITH e ORDER BY e.bySize LIMIT 20 MATCH (e)<-[:HAS_EDIT]-()<-[:HAS_REVISION]-(p)
        RETURN collect(e {.before, .after, revision: {paper: p {.title}}}) AS found""",
        lambda random, papers: {},
    ),
]


def comparable(value: Any) -> Any:
    """An answer without what differs by design: connections, lists of one, and the order of unsorted lists."""
    if isinstance(value, dict):
        if len(value) == 1 and value.keys() & {"nodes", "totalCount"}:
            return comparable(*value.values())
        return {name: comparable(value[name]) for name in sorted(value)}
    if isinstance(value, list):
        members = sorted(map(comparable, value), key=repr)
        return members[0] if len(members) == 1 else members or None
    return value

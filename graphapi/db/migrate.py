"""Brings a database to this release's format, by the numbered files in migrations/.

A statement there ends with a semicolon at the end of a line, and must be safe to run twice: the version is raised only
after a whole file, so a crash repeats that file.
"""

import re
import time
from itertools import groupby
from pathlib import Path

from neo4j import READ_ACCESS
from neo4j.exceptions import Neo4jError

from graphapi.db.graph import Graph
from graphapi.errors import UserError

MIGRATIONS = Path(__file__).with_name("migrations")
_MARKER = "(g:Graph {key: 'graphapi'})"
_SCHEMA_STATEMENT = re.compile(r"(CREATE|DROP)\s+(\w+\s+)?(INDEX|CONSTRAINT)\b", re.IGNORECASE)
_INDEX_SECONDS = 24 * 3600


def format_version(folder: Path = MIGRATIONS) -> int:
    return max(_numbered(folder))


def stored_version(graph: Graph) -> int | None:
    """None where graphapi has never used the database."""
    with graph.session(default_access_mode=READ_ACCESS) as session:
        version: int | None = session.run(f"MATCH {_MARKER} RETURN max(g.version)").single(strict=True)[0]
    return version


def migrate(graph: Graph, folder: Path = MIGRATIONS) -> None:
    """Only reads a graph that is up to date, newer, or someone else's."""
    latest = format_version(folder)
    version = stored_version(graph)
    if version is None:
        _claim(graph)
    else:
        _refuse_newer(version, latest)
    while version != latest:
        with graph.session() as session, session.begin_transaction() as turn:
            # Writing the marker locks it until this transaction ends, or its command dies.
            lock = f"MATCH {_MARKER} SET g.migrating = true REMOVE g.migrating RETURN g.version"
            version = int(turn.run(lock).single(strict=True)[0])
            _refuse_newer(version, latest)
            if version < latest:
                version, path = min(entry for entry in _numbered(folder).items() if entry[0] > version)
                _apply(graph, path)
                turn.run(f"MATCH {_MARKER} SET g.version = $version", version=version)


def _refuse_newer(version: int, latest: int) -> None:
    if version > latest:
        raise UserError(
            f"This graph has format {version}, and this graphapi knows formats up to {latest}. "
            "Upgrade graphapi. The graph was not changed."
        )


def _claim(graph: Graph) -> None:
    # In this order, because another command may be claiming it and loading meanwhile.
    if graph.run("MATCH (n) RETURN 1 LIMIT 1") and stored_version(graph) is None:
        raise UserError(
            f"The database at {graph.address.uri} holds data that graphapi did not write, and was not changed. "
            "Point NEO4J_URI or NEO4J_DATABASE at an empty database."
        )
    for pause in (0.1, 0.3, 1, 3, None):
        try:
            graph.run("CREATE CONSTRAINT graph_key IF NOT EXISTS FOR (g:Graph) REQUIRE g.key IS UNIQUE")
            graph.run(f"MERGE {_MARKER} ON CREATE SET g.version = 0")
            return
        except Neo4jError as error:
            # There is no marker to lock yet, so two first commands can collide here.
            if pause is None or ".Security." in (error.code or ""):
                raise
            time.sleep(pause)


def _apply(graph: Graph, path: Path) -> None:
    text = re.sub(r"(?m)^[ \t]*//.*$", "", path.read_text(encoding="utf-8"))
    statements = filter(None, map(str.strip, re.split(r"(?m);[ \t]*$", text)))
    for is_schema, group in groupby(statements, key=lambda statement: bool(_SCHEMA_STATEMENT.match(statement))):
        if is_schema:
            with graph.session() as session, session.begin_transaction() as transaction:
                for statement in group:
                    transaction.run(statement)
            graph.run("CALL db.awaitIndexes($seconds)", seconds=_INDEX_SECONDS)
        else:
            for statement in group:
                graph.run(statement)


def _numbered(folder: Path) -> dict[int, Path]:
    paths = list(folder.glob("[0-9]*.cypher"))
    numbered = {int(path.name.partition("_")[0]): path for path in paths}
    if len(numbered) != len(paths):
        raise ValueError(f"Two migrations in {folder} share a number.")
    return numbered

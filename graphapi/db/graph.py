"""A connection to the graph, for commands."""

from typing import Any, Self

from neo4j import Session

from graphapi.db.driver import Address, sync_driver


class Graph:
    """`open_graph` gives the first one. Another process can make its own from the address."""

    def __init__(self, address: Address) -> None:
        self.address = address
        self._driver = sync_driver(address)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._driver.close()

    def session(self, **config: Any) -> Session:
        # Shared bookmarks let a session on a cluster read what an earlier one wrote.
        bookmarks = self._driver.execute_query_bookmark_manager
        return self._driver.session(database=self.address.database, bookmark_manager=bookmarks, **config)

    def run(self, cypher: str, /, **params: Any) -> list[dict[str, Any]]:
        """Runs one statement in a transaction of its own."""
        with self.session() as session:
            return session.run(cypher, params).data()

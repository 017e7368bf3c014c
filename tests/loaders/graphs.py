"""Looking at a whole graph."""

from collections import Counter


def dump(graph):
    """Every node and relationship with all its properties, in a form that compares."""
    nodes = graph.run("MATCH (n) WHERE NOT n:Graph RETURN labels(n) AS labels, properties(n) AS properties")
    links = graph.run("MATCH (a)-[r]->(b) RETURN a.key AS a, type(r) AS type, b.key AS b, properties(r) AS properties")
    return Counter(
        repr((*[part for name, part in row.items() if name != "properties"], sorted(row["properties"].items())))
        for row in nodes + links
    )


def column(graph, cypher, **params):
    return [next(iter(row.values())) for row in graph.run(cypher, **params)]

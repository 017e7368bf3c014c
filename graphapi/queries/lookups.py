"""Finding a node by a key that it has, or had before a merge."""


def _first(*matches: str) -> str:
    """The node `found` of the first match that has one. Later matches run only when the earlier fail."""
    return "coalesce(" + ", ".join(f"head(COLLECT {{ {match} RETURN found }})" for match in matches) + ")"


def _paper(key: str) -> tuple[str, ...]:
    return (
        f"MATCH (found:Paper {{key: {key}}})",
        f"MATCH (:PaperAlias {{key: {key}}})-[:NAMES]->(found)",
        f"MATCH (:Revision {{key: {key}}})<-[:HAS_REVISION]-(found)",
        f"MATCH (:RevisionAlias {{key: {key}}})-[:NAMES]->()<-[:HAS_REVISION]-(found)",
    )


def _own(label: str) -> str:
    return f"MATCH (found:{label} {{key: key}})"


# The key of a section or an edit is its owner's key, "#", and a part of its own.
_PART = "last(split(key, '#'))"
_OWNER = f"reverse(substring(reverse(key), size({_PART}) + 1))"

# For each label, an expression for the node that the variable `key` names, or null.
NODE_BY_KEY = {
    "Venue": _first(_own("Venue")),
    "Topic": _first(_own("Topic")),
    "Review": _first(_own("Review")),
    "Paper": _first(*_paper("key")),
    "Revision": _first(_own("Revision"), "MATCH (:RevisionAlias {key: key})-[:NAMES]->(found)"),
    "Section": _first(
        _own("Section"),
        f"""WITH {_first(*_paper(_OWNER))} AS owner
        MATCH (owner)-[:HAS_SECTION]->(found) WHERE {_PART} = found.slug OR {_PART} IN found.slugs
        WITH found ORDER BY found.slug <> {_PART}, found.byPosition""",
    ),
    "Edit": _first(
        _own("Edit"),
        _own("SupersededEdit"),
        f"""MATCH (:RevisionAlias {{key: {_OWNER}}})-[:NAMES]->(owner)-[:HAS_EDIT]->(found)
        WHERE found.key = owner.key + '#' + {_PART}""",
    ),
    "Author": _first(_own("Author"), "MATCH (found)-[:WROTE {nameKey: key}]->() WITH found ORDER BY found.key"),
    "Work": _first(_own("Work"), "MATCH ()-[:CITES {nameKey: key}]->(found) WITH found ORDER BY found.key"),
}


def nodes_by_keys(label: str) -> str:
    """A subquery for `Statement.node_set`."""
    return f"UNWIND $value AS key WITH {NODE_BY_KEY[label]} AS node WHERE node IS NOT NULL RETURN DISTINCT node"

"""Counts edits by group."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from graphapi.queries.filters import matching
from graphapi.queries.reader import Reader
from graphapi.queries.selection import Filter, Row
from graphapi.queries.statement import Statement


@dataclass(frozen=True, slots=True)
class Dimension:
    """`value` is Cypher on the `edit`, `revision` or `paper` that `of` names, after the clause `join`."""

    of: Literal["edit", "revision", "paper"]
    value: str
    join: str = ""
    # Where the value is a node: its label, and the text that names it in a group's key.
    label: str | None = None
    text: str = "toString({value})"


def _node(of: Literal["edit", "paper"], link: str, label: str, text: str = "{value}.key") -> Dimension:
    return Dimension(of, label.lower(), f"OPTIONAL MATCH ({of})-[:{link}]->({label.lower()})", label, text)


DIMENSIONS = {
    "VENUE": _node("paper", "IN_VENUE", "Venue"),
    "YEAR": Dimension("paper", "paper.year"),
    "MONTH": Dimension("revision", "left(toString(date(revision.time)), 7)"),
    "PAPER": Dimension("paper", "paper", label="Paper", text="{value}.key"),
    "SECTION": _node("edit", "IN_SECTION", "Section"),
    "SECTION_ROLE": Dimension("edit", "edit.sectionRole"),
    "REVISION_NUMBER": Dimension("revision", "revision.number"),
    "STAGE": Dimension("revision", "revision.stage"),
    "KIND": Dimension("edit", "edit.kind"),
    "INTENT": Dimension("edit", "edit.intent"),
    "OPERATION": Dimension("edit", "edit.operation"),
    "CITATION_ADDED": _node("edit", "ADDS_CITATION", "Work", "{value}.label + coalesce(': ' + {value}.title, '')"),
    "TOPIC": _node("paper", "ABOUT", "Topic"),
    "IDEA_CATEGORY": Dimension("paper", "paper.ideaCategory"),
    "DECISION": Dimension("paper", "paper.decision"),
    "RATING": Dimension("paper", "toInteger(floor(paper.meanRating + 0.5))"),
}
GROUP_ORDERS = {
    "EDITS_DESC": "edits DESC",
    "PAPERS_DESC": "papers DESC, edits DESC",
    "WORDS_DESC": "wordsAdded + wordsRemoved DESC, edits DESC",
}
_SUMS = "sum(edits) AS edits, sum(wordsAdded) AS wordsAdded, sum(wordsRemoved) AS wordsRemoved"


async def edit_stats(reader: Reader, wanted: Filter, group_by: Sequence[str], order: str, most: int) -> list[Row]:
    """Each group has its counts, its `key`, and for each value the key of the node behind it in `nodes`."""
    statement = Statement()
    chosen = {name: dimension for name, dimension in DIMENSIONS.items() if name in group_by}

    def joins(of: str) -> str:
        return " ".join(dimension.join for dimension in chosen.values() if dimension.of == of)

    def values(of: str, *earlier: str) -> str:
        carried = [name for name, dimension in chosen.items() if dimension.of in earlier]
        new = [f"{dimension.value} AS {name}" for name, dimension in chosen.items() if dimension.of == of]
        return "".join(f"{each}, " for each in carried + new)

    # Summing upwards, by revision and then by paper, reads each of their properties once and not once for each edit.
    revisions = _whole_revisions(wanted)
    if revisions is None or values("edit"):
        by_revision = f"""
            {matching(statement, "Edit", "edit", wanted)}
            MATCH (edit)<-[:HAS_EDIT]-(revision) {joins("edit")}
            WITH revision, {values("edit")}count(*) AS edits,
                sum(edit.wordsAdded) AS wordsAdded, sum(edit.wordsRemoved) AS wordsRemoved"""
    else:
        by_revision = f"""
            {matching(statement, "Revision", "revision", revisions)} WHERE revision.editCount > 0
            WITH revision, revision.editCount AS edits,
                revision.wordsAdded AS wordsAdded, revision.wordsRemoved AS wordsRemoved"""
    texts = ", ".join(chosen[name].text.format(value=name) for name in group_by)
    nodes = ", ".join(f"{name}.key" if chosen[name].label else "null" for name in group_by)
    cypher = statement.finish(f"""{by_revision}
        MATCH (revision)<-[:HAS_REVISION]-(paper)
        WITH paper, {values("revision", "edit")}{_SUMS}
        {joins("paper")}
        WITH {values("paper", "edit", "revision")}count(*) AS papers, {_SUMS}
        WHERE papers > 0
        RETURN [{texts}] AS key, [{nodes}] AS nodes, edits, papers, wordsAdded, wordsRemoved
        ORDER BY {GROUP_ORDERS[order]}, key LIMIT $most""")
    return await reader.rows(cypher, most=most)


def _whole_revisions(wanted: Filter) -> Filter | None:
    """The filter as one on revisions, where it takes or leaves all the edits of each."""
    revisions = Filter(wanted.get("revision", {}))
    others = {name: value for name, value in wanted.items() if name != "revision"}
    return None if others.keys() - {"paper"} or others.keys() & revisions.keys() else Filter(revisions | others)

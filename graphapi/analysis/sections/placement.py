"""Places recorded edits in sections: as stated where that is credible, and otherwise from evidence or not at all."""

from collections.abc import Sequence
from dataclasses import dataclass

from graphapi.analysis.headings import Heading
from graphapi.analysis.inputs import RawEdit
from graphapi.analysis.noise.cleaning import CleanEdit
from graphapi.analysis.sections.evidence import (
    ABSTRACT,
    REFERENCES,
    KnownText,
    claims_abstract,
    headings_in,
    in_sequence,
    is_abstract,
    stated_heading,
    support,
)
from graphapi.analysis.sections.outline import Node, Outline, rank_of
from graphapi.analysis.words import plain_words
from graphapi.analysis.works.references import looks_like_references
from graphapi.model import Provenance

Place = tuple[Node | None, Provenance]
NOWHERE: Place = (None, Provenance.UNKNOWN)
_NEAR = 600


@dataclass(slots=True)
class _Clues:
    edit: CleanEdit
    stated: Heading | None
    # The heading that the text shows it to follow, and those that begin inside it or just after it.
    follows: Heading | None
    precedes: list[Heading]

    @property
    def surroundings(self) -> str:
        edit = self.edit
        return "\0".join((edit.context_before[-_NEAR:], edit.before[:_NEAR], edit.after[:_NEAR]))


class RevisionPlaces:
    """The places of one revision's edits. `infer` comes after every revision has told `known` what it states."""

    def __init__(self, raws: Sequence[RawEdit], edits: Sequence[CleanEdit], outline: Outline) -> None:
        self._clues = [_clues(raw, edit) for raw, edit in zip(raws, edits, strict=True)]
        named = [clues.stated for clues in self._clues]
        self._drop_false(raws)
        self._find_abstract(raws)
        named += [heading for clues in self._clues for heading in (clues.stated, clues.follows)]
        self._nodes = outline.add_headings(filter(None, named))

    def _drop_false(self, raws: Sequence[RawEdit]) -> None:
        """The source matches an edit to the likeliest paragraph, which is anywhere for one that it does not hold."""
        for raw, clues in zip(raws, self._clues, strict=True):
            edit = clues.edit
            matched = raw.paragraph is not None and not support(raw)
            if matched and not (plain_words(edit.after[:200] or edit.before[:200]) or len(edit.after) > 4):
                clues.stated = None
        weights = [1 + 2 * support(raw) for raw in raws]
        ordered = in_sequence([clues.stated for clues in self._clues], weights)
        for index, (raw, clues) in enumerate(zip(raws, self._clues, strict=True)):
            if index not in ordered and raw.paragraph is not None and support(raw) < 2:
                clues.stated = None

    def _find_abstract(self, raws: Sequence[RawEdit]) -> None:
        """Only the first edits can lie in the abstract, until a heading or a page's end shows that it is over."""
        for raw, clues in zip(raws, self._clues, strict=True):
            if clues.stated or (clues.follows and not is_abstract(clues.follows)):
                return
            if claims_abstract(raw, clues.edit) and (clues.edit.after or not clues.edit.at_page_break):
                clues.stated = ABSTRACT
            elif raw.paragraph is not None and len(clues.edit.before) > 300:
                return
            if any(not is_abstract(heading) for heading in clues.precedes):
                return

    def tell(self, known: KnownText) -> None:
        for clues in self._clues:
            if clues.stated:
                after = "" if clues.precedes else clues.edit.context_after[:_NEAR]
                known.add(f"{clues.surroundings}\0{after}", self._nodes[clues.stated])

    def infer(self, known: KnownText) -> list[Place]:
        sure = [self._nodes[heading] if (heading := clues.stated or clues.follows) else None for clues in self._clues]
        sure = [node or self._known(clues, known) for node, clues in zip(sure, self._clues, strict=True)]
        anchors = [index for index, node in enumerate(sure) if node]
        nodes = list(sure)
        for start, end in zip([-1, *anchors], [*anchors, len(sure)], strict=True):
            if end - start > 1:
                nodes[start + 1 : end] = self._between(start, end, sure)
        return [
            (node, Provenance.STATED if clues.stated else Provenance.INFERRED) if node else NOWHERE
            for node, clues in zip(nodes, self._clues, strict=True)
        ]

    def _known(self, clues: _Clues, known: KnownText) -> Node | None:
        if clues.precedes:
            return known.section_of(clues.surroundings)
        return known.section_of(f"{clues.surroundings}\0{clues.edit.context_after[:_NEAR]}")

    def _between(self, start: int, end: int, sure: list[Node | None]) -> list[Node | None]:
        """The edits between two whose sections are known lie in that section if both agree."""
        previous = sure[start] if start >= 0 else None
        following = sure[end] if end < len(sure) else None
        count = end - start - 1
        if previous and previous is following:
            return [previous] * count
        places: list[Node | None] = [None] * count
        if previous and following and self._clues[end].follows and _are_adjacent(previous, following):
            return [previous] * count
        for index in range(start + 1, end):
            clues = self._clues[index]
            if previous and clues.precedes and _is_next(previous, clues.precedes[0]):
                places[: index - start] = [previous] * (index - start)
        if following and (opened := self._opening(start, end, following)) is not None:
            places[opened - start :] = [following] * (end - opened - 1)
        return places

    def _opening(self, start: int, end: int, section: Node) -> int | None:
        """The edit in or after which the section's heading stands."""
        for index in range(max(start, 0), end):
            for heading in self._clues[index].precedes[-1:]:
                if heading.title == section.title or (heading.numbering and heading.numbering == section.numbering):
                    return index
        return None


def _clues(raw: RawEdit, edit: CleanEdit) -> _Clues:
    text = edit.after or edit.before
    lead = len(edit.context_before) + 1
    headings = headings_in(f"{edit.context_before} {text} {edit.context_after}")
    passed = [heading for at, heading in headings if at <= lead]
    follows = passed[-1] if passed else REFERENCES if looks_like_references(text) else None
    return _Clues(edit, stated_heading(raw), follows, [heading for at, heading in headings if at > lead])


def _are_adjacent(first: Node, second: Node) -> bool:
    return _is_next(first, Heading(second.numbering, second.title))


def _is_next(section: Node, heading: Heading) -> bool:
    """Whether the heading can come straight after the section: 3.1 after 3, and 3.3 or 4 after 3.2."""
    rank, later = rank_of(section.numbering, section.title), rank_of(heading.numbering, heading.title)
    if len(rank) < 2:
        return False
    return later in ((*rank, 1), *((*rank[:depth], rank[depth] + 1) for depth in range(1, len(rank))))

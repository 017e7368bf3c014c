"""A shortest chain of links between two papers, and of several the one through the rarest things.

The search runs from both ends, always on from the end that has less to read. Cypher's own `shortestPath` would not do:
it weighs nothing, and neither a citation of a paper nor a like text is a relationship.
"""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from graphapi.queries.junctions import junctions_of, papers_at
from graphapi.queries.likeness import like_papers
from graphapi.queries.links import LINKS, SIMILAR_TEXT, Junction
from graphapi.queries.reader import Reader

# Work is counted in relationships to read. A paper has about this many.
_WORK_OF_A_PAPER = 15
# The rarest part of a frontier is tried first: if it meets the other side, the hubs behind it are never read.
_WORK_TRIED_FIRST = 1500
# Each paper's like texts take a search of their own.
_MOST_SEARCHED = 25
_NEAREST_TEXTS = 5

# A paper's key, or what lies between two papers.
_Place = str | Junction


class Step(NamedTuple):
    junction: Junction
    paper: str


class _Visit(NamedTuple):
    # The sum of 1 / weight over the junctions up to here, this one included.
    cost: float
    previous: _Place | None
    work: int


@dataclass
class _Side:
    """A search from one end. Its frontier holds papers and junctions by turns."""

    reader: Reader
    relations: Collection[str]
    through_bare_names: bool
    backward: bool
    visits: dict[_Place, _Visit] = field(default_factory=dict)
    frontier: list[_Place] = field(default_factory=list)

    @property
    def work(self) -> int:
        return sum(self.visits[place].work for place in self.frontier)

    def start(self, paper: str) -> None:
        self.visits[paper] = _Visit(0, None, 0)
        self.frontier.append(paper)

    async def advance(self, other: "_Side", *, may_meet: bool) -> list[_Place]:
        """Moves the frontier on by half a link, and gives the places where it met the other side."""
        left, self.frontier = sorted(self.frontier, key=lambda place: (self.visits[place].cost, place)), []
        cut = self._affordable(left) if may_meet else len(left)
        for part in filter(None, (left[:cut], left[cut:])):
            await self._leave_papers([place for place in part if isinstance(place, str)])
            await self._leave_junctions([place for place in part if isinstance(place, Junction)])
            if met := [place for place in self.frontier if place in other.visits]:
                return met
        return []

    def trail(self, place: _Place | None) -> list[_Place]:
        """From a place back to this side's end."""
        return [] if place is None else [place, *self.trail(self.visits[place].previous)]

    def _affordable(self, places: list[_Place]) -> int:
        work = 0
        for count, place in enumerate(places):
            work += self.visits[place].work
            if work > _WORK_TRIED_FIRST:
                return count
        return len(places)

    def _visit(self, place: _Place, previous: _Place, cost: float, work: int) -> None:
        if place not in self.visits:
            self.visits[place] = _Visit(self.visits[previous].cost + cost, previous, work)
            self.frontier.append(place)

    async def _leave_papers(self, papers: list[str]) -> None:
        if not papers:
            return
        for reached in await junctions_of(self.reader, papers, self.relations, backward=self.backward, first_only=True):
            if reached.identified or self.through_bare_names:
                self._visit(reached.junction, papers[reached.sources[0]], 1 / reached.weight, reached.papers)
        if SIMILAR_TEXT in self.relations:
            searched = papers[:_MOST_SEARCHED]
            found = await like_papers(self.reader, (None, _NEAREST_TEXTS), searched)
            for paper, others in zip(searched, found, strict=True):
                for other in others:
                    pair = Junction(SIMILAR_TEXT, "\0".join(sorted((paper, other.key))))
                    self._visit(pair, paper, 1 / other.score, 1)

    async def _leave_junctions(self, junctions: list[Junction]) -> None:
        stored = [junction for junction in junctions if junction.relation in LINKS]
        if stored:
            for paper, place in await papers_at(self.reader, stored, backward=self.backward):
                self._visit(paper, stored[place], 0, _WORK_OF_A_PAPER)
        for pair in (junction for junction in junctions if junction.relation == SIMILAR_TEXT):
            for paper in pair.key.split("\0"):
                self._visit(paper, pair, 0, _WORK_OF_A_PAPER)


async def shortest_path(
    reader: Reader, ends: tuple[str, str], via: Collection[str] | None, most_between: int
) -> list[Step] | None:
    """Without `via`, only links that are facts count: no bare name, and no like text."""
    if ends[0] == ends[1]:
        return []
    ahead, back = (_Side(reader, LINKS if via is None else via, via is not None, way) for way in (False, True))
    ahead.start(ends[0])
    back.start(ends[1])

    def cost(place: _Place) -> tuple[float, _Place]:
        # Both sides have paid for a junction at which they meet.
        previous = back.visits[place].previous if isinstance(place, Junction) else place
        assert previous is not None
        return ahead.visits[place].cost + back.visits[previous].cost, place

    for half in range(2 * (most_between + 1)):
        side, other = (ahead, back) if ahead.work <= back.work else (back, ahead)
        if met := await side.advance(other, may_meet=half % 2 == 1):
            middle = min(met, key=cost)
            places = ahead.trail(middle)[::-1] + back.trail(middle)[1:]
            junctions = [place for place in places if isinstance(place, Junction)]
            return list(map(Step, junctions, [place for place in places[1:] if isinstance(place, str)]))
        if not side.frontier:
            break
    return None

"""Measures what speaks for a link between a passage and an edit."""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from graphapi.analysis.answers.inputs import EditText
from graphapi.analysis.answers.terms import named_sections, named_things, phrases, sentences, stems
from graphapi.analysis.meaning import Encoder

# Only this many edits are weighed for a passage by words, and again by meaning.
CANDIDATES = 15
# A word in more edits than this hardly tells them apart, and costs the most time.
_MAX_POSTINGS = 100
_MAX_CHARACTERS = 6_000
_CONTEXT_WEIGHT = 0.3
# A reviewer writes about the old text, so where there is one, a new sentence counts for less.
_NEW_SENTENCE_WEIGHT = 0.7

Vector = dict[str, float]


class Evidence(NamedTuple):
    # Cosines of TF-IDF vectors: with the whole edit, and with its closest sentence.
    words: float
    sentence: float
    # How much of the passage's weight the edit holds.
    coverage: float
    phrases: float
    named_thing: float
    named_section: float
    # The words and named sections of the passages on either side, which often say where the reviewer is.
    nearby_words: float
    nearby_section: float
    response: float
    meaning: float


@dataclass(frozen=True, slots=True)
class Passage:
    text: str
    # What the authors wrote under a quotation of it.
    response: str = ""


class _Edit:
    def __init__(self, edit: EditText) -> None:
        self.edit = edit
        old, new = sentences(edit.before[:_MAX_CHARACTERS]), sentences(edit.after[:_MAX_CHARACTERS])
        weights = dict.fromkeys(new, _NEW_SENTENCE_WEIGHT if edit.before else 1.0) | dict.fromkeys(old, 1.0)
        words = {text: stems(text) for text in weights}
        self.sentences = [(words[text], weight) for text, weight in weights.items()]
        self.before, self.after = (list(chain(*map(words.__getitem__, side))) for side in (old, new))
        around = stems(f"{edit.context_before[-300:]} {edit.context_after[:300]} {edit.section_title or ''}")
        self.counts = dict.fromkeys(around, _CONTEXT_WEIGHT) | _damped(Counter(self.before) | Counter(self.after))
        parts = (edit.section_numbering or "").lower().split(".")
        self.places = {edit.section_role, *(".".join(parts[: depth + 1]) for depth in range(len(parts)))}

    @cached_property
    def phrases(self) -> set[tuple[str, str]]:
        return phrases(self.before) | phrases(self.after)

    @cached_property
    def things(self) -> set[tuple[str, str]]:
        return named_things(f"{self.edit.before[:_MAX_CHARACTERS]} {self.edit.after[:_MAX_CHARACTERS]}")


def _damped(counts: Mapping[str, int]) -> Vector:
    return {word: 1 + math.log(count) if count > 1 else 1 for word, count in counts.items()}


def _dot(first: Vector, second: Vector) -> float:
    return math.fsum([first[word] * second[word] for word in first.keys() & second.keys()])


class _Index:
    """One paper's edits. A word's rarity is judged among them and the passages."""

    def __init__(self, edits: Sequence[EditText], passages: Iterable[list[str]]) -> None:
        self.edits = [_Edit(edit) for edit in edits]
        texts = [*(edit.counts.keys() for edit in self.edits), *map(set, passages)]
        self.unseen = math.log(2 * (len(texts) + 1))
        self.rarity = {word: math.log((len(texts) + 1) / (n + 0.5)) for word, n in Counter(chain(*texts)).items()}
        self.whole = [self.vector(edit.counts) for edit in self.edits]
        self._sentences: dict[tuple[int, int], Vector] = {}
        self.postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for position, vector in enumerate(self.whole):
            for word, weight in vector.items():
                self.postings[word].append((position, weight))

    def vector(self, counts: Vector) -> Vector:
        weights = {word: count * self.rarity.get(word, self.unseen) for word, count in counts.items()}
        length = math.hypot(*weights.values())
        return {word: weight / length for word, weight in weights.items()}

    def query(self, words: list[str]) -> Vector:
        return self.vector(_damped(Counter(words)))

    def closest_sentence(self, query: Vector, position: int) -> float:
        # Few of an edit's sentences share a word with any query, so their vectors are made on demand.
        best = 0.0
        for number, (words, weight) in enumerate(self.edits[position].sentences):
            if not query.keys().isdisjoint(words):
                if (position, number) not in self._sentences:
                    self._sentences[position, number] = self.query(words)
                best = max(best, weight * _dot(query, self._sentences[position, number]))
        return best

    def changed_words(self, position: int) -> Vector:
        edit = self.edits[position]
        return self.query(sorted(set(edit.before) ^ set(edit.after)))

    def in_sections(self, sections: set[str], among: set[int]) -> list[int]:
        return [at for at in among if sections & self.edits[at].places][:CANDIDATES] if sections else []

    def nearest(self, query: Vector, among: set[int]) -> list[int]:
        scores: dict[int, float] = defaultdict(float)
        for word, weight in query.items():
            if len(postings := self.postings.get(word, ())) <= _MAX_POSTINGS:
                for position, other in postings:
                    scores[position] += weight * other
        return heapq.nlargest(CANDIDATES, filter(among.__contains__, scores), key=scores.__getitem__)


def gather_evidence(
    reviews: Sequence[tuple[Sequence[Passage], set[int]]], edits: Sequence[EditText], encoder: Encoder | None
) -> Iterator[tuple[int, int, dict[int, Evidence]]]:
    """Takes each review's passages, with the positions of the edits that may answer it.

    Yields the positions of a review and a passage, and the evidence for its likeliest edits by position.
    """
    words = [[stems(passage.text) for passage in passages] for passages, _ in reviews]
    index = _Index(edits, chain(*words))
    likeness = _likeness([passage.text for passages, _ in reviews for passage in passages], edits, encoder)
    for review, (passages, eligible) in enumerate(reviews):
        sections = [named_sections(passage.text) for passage in passages]
        for at, passage in enumerate(passages):
            own = words[review][at]
            query, response = index.query(own), index.query(stems(passage.response))
            nearby = index.query([*chain(*words[review][max(0, at - 1) : at], *words[review][at + 1 : at + 2])])
            nearby_sections = set(chain(*sections[max(0, at - 2) : at]))
            own_phrases, things, meaning = phrases(own), named_things(passage.text), next(likeness)
            named = index.in_sections(sections[at], eligible)
            alike = heapq.nlargest(CANDIDATES, eligible, key=meaning.__getitem__) if meaning else []
            worded = [*index.nearest(query, eligible), *index.nearest(response, eligible)]
            found = {}
            for position in sorted({*worded, *named, *alike}):
                edit, whole = index.edits[position], index.whole[position]
                found[position] = Evidence(
                    words=_dot(query, whole),
                    sentence=index.closest_sentence(query, position),
                    coverage=sum(weight**2 for word, weight in query.items() if word in whole),
                    phrases=math.log1p(len(own_phrases & edit.phrases)),
                    named_thing=bool(things and things & edit.things),
                    named_section=bool(sections[at] & edit.places),
                    nearby_words=_dot(nearby, whole),
                    nearby_section=bool(nearby_sections & edit.places),
                    response=_dot(response, index.changed_words(position)) if response else 0,
                    meaning=meaning[position] if meaning else 0,
                )
            yield review, at, found


def _likeness(passages: list[str], edits: Sequence[EditText], encoder: Encoder | None) -> Iterator[list[float]]:
    """For each passage, its cosine with each edit. Without an encoder, nothing."""
    if encoder is None or not passages or not edits:
        return ([] for _ in passages)
    import numpy as np

    vectors = np.array(encoder.encode([*passages, *(max(edit.after, edit.before, key=len) for edit in edits)]))
    return (row.tolist() for row in vectors[: len(passages)] @ vectors[len(passages) :].T)

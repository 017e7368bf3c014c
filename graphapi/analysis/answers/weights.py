"""Turns evidence into a score. `python -m benchmarks.quality.answers --fit` prints these numbers."""

from operator import mul
from typing import NamedTuple

from graphapi.analysis.answers.evidence import Evidence

# Below this, a link is a weak guess and is left out.
MIN_SCORE = 0.5


class Model(NamedTuple):
    weights: Evidence
    # The weighted evidence that scores MIN_SCORE.
    threshold: float

    def strength(self, evidence: Evidence) -> float:
        return float(sum(map(mul, self.weights, evidence)))

    def score(self, evidence: Evidence) -> float:
        strength = max(0, self.strength(evidence))
        return strength / (strength + self.threshold)


BY_WORDS = Model(
    weights=Evidence(
        words=4.1,
        sentence=11.9,
        coverage=2.8,
        phrases=1.2,
        named_thing=4.1,
        named_section=1.0,
        nearby_words=6.4,
        nearby_section=1.1,
        response=11.9,
        meaning=0.0,
    ),
    threshold=4.7,
)
WITH_MEANING = Model(
    weights=Evidence(
        words=1.2,
        sentence=12.9,
        coverage=3.2,
        phrases=1.1,
        named_thing=4.1,
        named_section=1.0,
        nearby_words=6.3,
        nearby_section=1.0,
        response=12.9,
        meaning=4.0,
    ),
    threshold=6.1,
)

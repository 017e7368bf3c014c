"""Turns evidence into a score. `python -m benchmarks.quality.answers --fit` prints these numbers."""

import math
from operator import mul
from typing import NamedTuple

from graphapi.analysis.answers.evidence import Evidence


class Model(NamedTuple):
    weights: Evidence
    bias: float

    def score(self, evidence: Evidence) -> float:
        return 1 / (1 + math.exp(-self.bias - sum(map(mul, self.weights, evidence))))


# Below this, a link is a weak guess and is left out.
MIN_SCORE = 0.5

BY_WORDS = Model(Evidence(6, 2, 2, 1, 1, 1, 2, 0.5, 6, 0), -3.5)
WITH_MEANING = Model(Evidence(5, 2, 2, 1, 1, 1, 2, 0.5, 5, 3), -4.8)

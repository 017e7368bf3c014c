"""Invented text whose words, names and citations are as unevenly spread as real ones."""

import math
from itertools import product
from random import Random

_COMMONEST = """the of and to a in we is for that with on as by this are our model from which an be can data results
method training each performance learning not it these than using at show also more when between models set task
number both function loss different table over all only while large used propose based first two approach network
analysis baseline accuracy however error under across work where sample input distribution further experiments
ablation study setting layer better small prior compare improve evaluate observe bound parameters dataset"""
_SYLLABLES = [onset + vowel for onset in "bcdfglmnprstv" for vowel in "aeiou"]
_ENDINGS = ("", "l", "n", "r", "nt", "tion", "ring", "ted", "ble", "tic")
WORKS = 40_000


def zipf(random: Random, size: int) -> int:
    """A rank below `size`, whose chance falls in inverse proportion to it."""
    return int((size + 1) ** random.random()) - 1


def _coin_words() -> list[str]:
    words = ["".join(parts) for parts in product(_SYLLABLES, _SYLLABLES, _ENDINGS)]
    Random(0).shuffle(words)
    return words


COINED = _coin_words()
_VOCABULARY = _COMMONEST.split() + COINED
# Each word as often as it should be drawn: a uniform draw from this is far quicker than a weighted one.
_URN = [word for rank, word in enumerate(_VOCABULARY) for _ in range(math.ceil(60_000 / (rank + 2)))]


def name(index: int) -> str:
    return f"{COINED[index * 7 % 900].title()} {COINED[-1 - index % len(COINED)].title()}"


def citation(work: int) -> str:
    return f"{name(work).split()[1]} et al., {_year(work)}"


def reference(work: int) -> str:
    title = " ".join(Random(work).choices(_URN, k=8)).capitalize()
    return f"{name(work)}, {name(work + 1)}, and {name(work + 2)}. {title}. In Proceedings of SYNTH, {_year(work)}."


def _year(work: int) -> int:
    return 2024 - work * 7 % 12


class Writer:
    """Writes for one paper: common words, and a few of its own subject."""

    def __init__(self, random: Random, topic: int) -> None:
        self.random = random
        subject = COINED[2_000 + 40 * topic : 2_040 + 40 * topic]
        self.terms = random.sample(subject, 8) + random.sample(COINED, 4)

    def words(self, count: int) -> list[str]:
        words = self.random.choices(_URN, k=count)
        for position in range(count % 5, count, 9):
            words[position] = self.random.choice(self.terms)
        return words

    def work(self) -> int:
        """Work 0 is the one that nearly every paper cites."""
        return 0 if self.random.random() < 0.2 else zipf(self.random, WORKS)

    def sentence(self, ending: str = "") -> str:
        return f"{' '.join(self.words(self.random.randint(9, 24))).capitalize()}{ending}."

    def text(self, length: int, cite: float = 0.12) -> str:
        """Whole sentences, of about `length` characters together."""
        return " ".join(
            self.sentence(f" ({citation(self.work())})" if self.random.random() < cite else "")
            for _ in range(max(1, round(length / 110)))
        )

    def length(self, median: int) -> int:
        return min(30_000, int(self.random.lognormvariate(math.log(median), 1.35)))

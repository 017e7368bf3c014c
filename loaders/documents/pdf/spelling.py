"""Joins lines into text, undoing the typesetter's hyphens."""

import re
from collections import Counter
from collections.abc import Iterable

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_BROKEN = re.compile(r"(?<![^\W\d_])([^\W\d_]+)-$")
_LINK = re.compile(r"https?:|www\.|doi\.org")
_TAIL = 300


class Speller:
    """Whether a hyphen at a line's end is the author's is decided by how the rest of the document spells the word."""

    def __init__(self, lines: Iterable[str]) -> None:
        self.words: Counter[str] = Counter()
        self.compounds: Counter[tuple[str, str]] = Counter()
        broken = False
        for line in lines:
            words = _WORD.findall(line.lower())
            for word in words[broken : len(words) - line.endswith("-")]:
                parts = word.split("-")
                self.words.update(parts)
                self.compounds.update(zip(parts, parts[1:], strict=False))
            broken = line.endswith("-")
        self.first_parts = {first for first, _ in self.compounds}

    def join(self, lines: Iterable[str]) -> str:
        pieces: list[str] = []
        tail = ""
        for line in filter(None, lines):
            if pieces and (broken := _BROKEN.search(tail)) and line[0].isalpha() and not _LINK.search(tail):
                if not self._is_compound(broken[1], line):
                    pieces[-1], tail = pieces[-1][:-1], tail[:-1]
            elif pieces and not _runs_on(tail, line):
                pieces.append(" ")
                tail = ""
            pieces.append(line)
            tail = (tail + line).rpartition(" ")[2][-_TAIL:]
        return "".join(pieces)

    def _is_compound(self, start: str, line: str) -> bool:
        rest = next(iter(_WORD.findall(line)), "").partition("-")[0]
        first, second = start.lower(), rest.lower()
        if self.compounds[first, second] or self.words[first + second]:
            return self.compounds[first, second] > self.words[first + second]
        if rest[:1].isupper() != start.isupper():
            return True
        both_words = min(len(first), len(second)) > 2 and self.words[first] and self.words[second]
        return bool(both_words) or (len(first) > 3 and len(second) > 4 and first in self.first_parts)


def _runs_on(tail: str, line: str) -> bool:
    if len(tail) > 1 and tail[-1] in "-–—/":
        return not (tail[-1] == "/" and _LINK.search(tail) and line[0].isupper() and line.split()[0].isalpha())
    return bool(_LINK.search(tail)) and tail[-1] in ".:_=?" and (line[0].islower() or line[0] in "/0123456789")

"""Cuts the lines of a reference list into entries."""

import re

from .passages import Passage
from .shapes import Line
from .spelling import Speller

_LABELS = re.compile(r"\[[^\]]{1,20}\] ?\S"), re.compile(r"\d{1,4}\.? \S")


def entries_of(passages: list[Passage], speller: Speller) -> list[str]:
    """An entry starts at its label, or else left of a hanging indent, or else after a gap."""
    lines = [line for passage in passages for line in passage.lines]
    if not lines:
        return []
    margins: dict[tuple[int, float], float] = {}
    for line in lines:
        margins[_place(line)] = min(margins.get(_place(line), line.indent), line.indent)
    flush = min(margins.values())
    hanging = [line.indent - min(margins[_place(line)], flush + 0.3) > 0.5 for line in lines]
    if _LABELS[0].match(lines[0].text):
        starts = [bool(_LABELS[0].match(line.text)) for line in lines]
    elif _LABELS[1].match(lines[0].text):
        starts = _counted(lines)
    elif sum(hanging) > 0.15 * len(lines) and not hanging[0]:
        starts = [not indented for indented in hanging]
    else:
        starts = [line is passage.first for passage in passages for line in passage.lines]
    entries: list[list[str]] = []
    for line, start in zip(lines, starts, strict=True):
        if start or not entries:
            entries.append([])
        entries[-1].append(line.text)
    return [speller.join(entry) for entry in entries]


def _place(line: Line) -> tuple[int, float]:
    return line.column.page, line.column.left


def _counted(lines: list[Line]) -> list[bool]:
    """A year or a page may also lead a line, so a label must be the next number."""
    starts, expected = [], int(lines[0].text.split()[0].rstrip("."))
    for line in lines:
        starts.append(line.text.split()[0].rstrip(".") == str(expected))
        expected += starts[-1]
    return starts

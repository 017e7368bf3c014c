"""A comparison, arranged for reading."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from graphapi.analysis.compare import compare_documents
from graphapi.analysis.inputs import Document
from graphapi.analysis.results import Edit, Section, Work
from graphapi.model import EditKind

_NOISE = {EditKind.MOVE: "moved", EditKind.RENUMBER: "renumbered", EditKind.LAYOUT: "layout"}
_CONTEXT_WORDS = 10


@dataclass(frozen=True, slots=True)
class Change:
    number: int
    edit: Edit
    section: Section | None

    @property
    def heading(self) -> str:
        parts = (self.section.numbering, self.section.title) if self.section else ()
        return " ".join(filter(None, parts)) or "No section"

    @property
    def is_noise(self) -> bool:
        return self.edit.kind in _NOISE

    @property
    def label(self) -> str:
        if self.edit.kind is EditKind.MOVE:
            return "moved here" if self.edit.after else "moved away"
        return _NOISE.get(self.edit.kind) or (self.edit.intent or self.edit.kind).lower()

    @property
    def lead(self) -> str:
        words = self.edit.context_before.split()
        return " ".join(["…"] * (len(words) > _CONTEXT_WORDS) + words[-_CONTEXT_WORDS:])

    @property
    def trail(self) -> str:
        words = self.edit.context_after.split()
        return " ".join(words[:_CONTEXT_WORDS] + ["…"] * (len(words) > _CONTEXT_WORDS))

    def adjoins(self, later: "Change") -> bool:
        """Whether the context on either side is the other's own text."""
        own, other = self.edit.after or self.edit.before, later.edit.after or later.edit.before
        trail, lead = self.edit.context_after[:40], later.edit.context_before[-40:]
        return bool(trail and other.startswith(trail)) or bool(lead and own.endswith(lead))


@dataclass(frozen=True, slots=True)
class Report:
    old_name: str
    new_name: str
    title: str | None
    changes: list[Change]

    @property
    def summary(self) -> str:
        content = [change.edit for change in self.changes if not change.is_noise]
        added, removed = sum(edit.words_added for edit in content), sum(edit.words_removed for edit in content)
        main = f"{counted(len(content), 'change')}, {counted(added, 'word')} added and {removed:,} removed"
        main = main if content else "No change of content"
        noise = noise_summary(self.changes)
        return f"{main}; {noise}." if noise else f"{main}."

    def by_section(self) -> list[tuple[str, list[Change]]]:
        """Each section once, where its first change is."""
        sections: dict[str | None, list[Change]] = {}
        for change in self.changes:
            sections.setdefault(change.edit.section, []).append(change)
        return [(changes[0].heading, changes) for changes in sections.values()]

    def citations(self) -> list[tuple[bool, str, Change]]:
        """Whether it was added, the work, and the first change that shows it."""
        return self._listed(lambda edit: (map(_named, edit.citations_added), map(_named, edit.citations_removed)))

    def links(self) -> list[tuple[bool, str, Change]]:
        return self._listed(lambda edit: (edit.links_added, edit.links_removed))

    def _listed(self, of: Callable[[Edit], tuple[Iterable[str], Iterable[str]]]) -> list[tuple[bool, str, Change]]:
        found: dict[tuple[bool, str], Change] = {}
        for change in self.changes:
            for added, names in zip((True, False), of(change.edit), strict=True):
                for name in names:
                    found.setdefault((added, name), change)
        return sorted(((*key, change) for key, change in found.items()), key=lambda item: not item[0])


def report_of(old_name: str, new_name: str, old: Document, new: Document) -> Report:
    analysis = compare_documents(old, new)
    sections = {section.slug: section for section in analysis.sections}
    edits = enumerate(analysis.lists[0].edits, 1)
    changes = [Change(number, edit, sections.get(edit.section or "")) for number, edit in edits]
    return Report(old_name, new_name, new.title or old.title, changes)


def noise_summary(changes: Iterable[Change]) -> str:
    # A move is two changes, one at either end.
    counts = Counter(change.label for change in changes if change.is_noise)
    moves = max(counts["moved here"], counts["moved away"])
    parts = (moves, "moved passage"), (counts["renumbered"], "renumbering"), (counts["layout"], "layout difference")
    return ", ".join(counted(count, noun) for count, noun in parts if count)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _named(work: Work) -> str:
    return f"{work.label}: {work.title}" if work.title else work.label

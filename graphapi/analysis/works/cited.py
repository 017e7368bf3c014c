"""Tells which works a paper cites, and which of them each edit added or removed."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from graphapi.analysis.comparison import Comparison
from graphapi.analysis.inputs import Document, EditList
from graphapi.analysis.noise.cleaning import CleanEdit
from graphapi.analysis.results import Work
from graphapi.analysis.works.citations import Bibliography, cited_numbers, find_mentions
from graphapi.analysis.works.references import Entry, entries_in, looks_like_references, parse_entry

_SEAM = 60


@dataclass(slots=True)
class CitationChange:
    added: list[Work]
    removed: list[Work]
    # Whether reference lists show that a number which looks renumbered names another work.
    by_number: bool


class CitedWorks:
    def __init__(self, documents: Sequence[Document], edits: Iterable[CleanEdit]) -> None:
        self._parsed: dict[str, Entry | None] = {}
        self._listed = {
            text: _listed(edit.context_before, text) for edit in edits for text in (edit.before, edit.after)
        }
        entries = [entry for document in documents for entry in self._entries(document)]
        self._all = Bibliography([*(entry for found in self._listed.values() for entry in found or ()), *entries])
        self._works = {entry.work.key: entry.work for entry in self._all.entries}
        for document in documents:
            bibliography = self._bibliography(document, ())
            for section in document.sections:
                for block in section.blocks:
                    self._note(map(bibliography.resolve, find_mentions(block.text)))

    @property
    def works(self) -> tuple[Work, ...]:
        return tuple(self._works[key] for key in sorted(self._works))

    def changes(self, edits: EditList, comparisons: Sequence[Comparison]) -> list[CitationChange]:
        """For each edit. A citation that the revision removed in one place and added in another has only moved."""
        old = self._bibliography(edits.before, (each.edit.before for each in comparisons))
        new = self._bibliography(edits.after, (each.edit.after for each in comparisons))
        numbers = _Numbering(old, new, comparisons)
        changes = [self._change(each, old, new, numbers) for each in comparisons]
        moved = {work.key for each in changes for work in each.added} & {
            work.key for each in changes for work in each.removed
        }
        for change in changes:
            change.added = [work for work in change.added if work.key not in moved]
            change.removed = [work for work in change.removed if work.key not in moved]
        return changes

    def keep(self, works: Iterable[Work]) -> tuple[Work, ...]:
        """Counts the works among those that the paper cites, and gives each as the paper's list has it."""
        return tuple(self._works.setdefault(work.key, work) for work in works)

    def _note(self, works: Iterable[Work]) -> dict[str, Work]:
        return {work.key: self._works.setdefault(work.key, work) for work in works}

    def _entries(self, document: Document) -> list[Entry]:
        for text in document.references:
            if text not in self._parsed:
                self._parsed[text] = parse_entry(text)
        return [entry for text in document.references if (entry := self._parsed[text])]

    def _bibliography(self, document: Document | None, texts: Iterable[str]) -> Bibliography:
        if document and document.references:
            return Bibliography(self._entries(document), self._all)
        return Bibliography((entry for text in texts for entry in self._listed[text] or ()), self._all)

    def _change(self, each: Comparison, old: Bibliography, new: Bibliography, numbers: "_Numbering") -> CitationChange:
        edit = each.edit
        self._note(map(new.resolve, find_mentions(f"{edit.context_before} \0 {edit.context_after}")))
        before, after = self._named(edit, edit.before, old), self._named(edit, edit.after, new)
        by_number = False
        if "[" in edit.before + edit.after and self._listed[edit.before] is self._listed[edit.after] is None:
            by_number = numbers.add_works(edit, before, after)
        return CitationChange(
            [work for key, work in after.items() if key not in before],
            [work for key, work in before.items() if key not in after],
            by_number,
        )

    def _named(self, edit: CleanEdit, text: str, bibliography: Bibliography) -> dict[str, Work]:
        """A citation may begin or end in the context."""
        if not text or self._listed[text] is not None:
            return {}
        lead = edit.context_before[-_SEAM:]
        mentions = find_mentions(f"{lead} {text} {edit.context_after[:_SEAM]}", len(lead) + 1, len(lead) + len(text))
        return self._note(map(bibliography.resolve, mentions))


def _listed(lead: str, text: str) -> list[Entry] | None:
    """The entries in an edit of the reference list. None for any other text."""
    return entries_in(f"{lead[-12:]} {text}".lstrip()) if looks_like_references(text) else None


class _Numbering:
    """Resolves the numeric citations of one revision."""

    def __init__(self, old: Bibliography, new: Bibliography, comparisons: Sequence[Comparison]) -> None:
        self._old, self._new, self._comparisons = old, new, comparisons

    def add_works(self, edit: CleanEdit, before: dict[str, Work], after: dict[str, Work]) -> bool:
        """Returns whether every number is known, and the two sides name different works."""
        old, new = (list(dict.fromkeys(cited_numbers(text))) for text in (edit.before, edit.after))
        old_works, new_works = list(map(self._old.numbered, old)), list(map(self._new.numbered, new))
        resolved = all(old_works) and all(new_works)
        if not resolved:
            old, new = self._unpaired(old, new)
            old_works = [self._old.numbered(number) or self._unknown(number) for number in old]
            new_works = [self._new.numbered(number) or self._unknown(number) for number in new]
        before.update({work.key: work for work in old_works if work})
        after.update({work.key: work for work in new_works if work})
        return resolved and before.keys() != after.keys()

    def _unpaired(self, old: list[int], new: list[int]) -> tuple[list[int], list[int]]:
        """Without reference lists, a number that gave way to another is taken to be renumbered."""
        if len(old) == len(new):
            return [], []
        fewer, surplus = sorted((old, new), key=len)
        surplus = list(surplus)
        for number in fewer[:200]:
            surplus.remove(min(surplus, key=lambda other: abs(other - number)))
        return (surplus, []) if len(old) > len(new) else ([], surplus)

    def _unknown(self, number: int) -> Work:
        """A number means nothing beyond its revision, so the key holds a digest of the revision's edits."""
        key = f"reference-{number}-{self._digest}"
        return Work(key, key, f"[{number}]", None, None)

    @cached_property
    def _digest(self) -> str:
        text = "\0".join(each.edit.before + each.edit.after for each in self._comparisons)
        return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]

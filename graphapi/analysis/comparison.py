"""One edit with its two sides compared, as the steps of the analysis share it."""

import re
from functools import cached_property

from graphapi.analysis.diff import Change, find_changes, join_changes
from graphapi.analysis.labels import LABEL, mask_labels
from graphapi.analysis.noise.cleaning import CleanEdit
from graphapi.analysis.words import squash

_LABELS = re.compile(f"{LABEL}+")
_INNER_HYPHEN = re.compile(r"-(?<=[^\W\d_]-)(?=[^\W\d_])")
_DIGITS_AND_CAPITALS = re.compile(r"[\dA-Z.]+[a-h]?")


class Side:
    def __init__(self, text: str, lead: str) -> None:
        self.text = text
        self._lead = lead

    @cached_property
    def masked(self) -> str:
        """The text with its labels blanked. The word that makes a label of a number may be the context's last."""
        lead = self._lead[-16:] + " " if self._lead[-1:].isalpha() or self._lead.endswith((".", "§")) else ""
        return mask_labels(lead + self.text)[len(lead) :]

    @cached_property
    def gist(self) -> str:
        return gist(self.masked)


def gist(masked: str) -> str:
    """Equal for texts that differ only in spacing, hyphens and labels."""
    text = _INNER_HYPHEN.sub("", squash(masked)).removesuffix("-")
    return _LABELS.sub(LABEL, text) if LABEL in text else text


class Comparison:
    def __init__(self, edit: CleanEdit, *, recorded: bool) -> None:
        self.edit = edit
        self.recorded = recorded
        self.old = Side(edit.before, edit.context_before)
        self.new = Side(edit.after, edit.context_before)
        self.changes = find_changes(edit.before, edit.after)
        self.joined = join_changes(edit.before, self.changes)
        self.renumbered: list[Change] = []
        # The changes that are neither spacing nor renumbering.
        self.real: list[Change] = []
        if self.changes and not self._only_spacing():
            self._sort_changes()

    def texts(self, change: Change) -> tuple[str, str]:
        return self.old.text[change.old_start : change.old_end], self.new.text[change.new_start : change.new_end]

    def _only_spacing(self) -> bool:
        """Looks at the whole, since a diff of words may pair the pieces of a respaced formula wrongly."""
        old, new = self.old.text, self.new.text
        return abs(len(old) - len(new)) <= 4 * len(self.changes) + 20 and self._bare(old) == self._bare(new)

    def _bare(self, text: str) -> str:
        # Where a document's line ended in a hyphen, nothing tells any more whether the hyphen was the authors'.
        return squash(text) if self.recorded else _INNER_HYPHEN.sub("", squash(text))

    def _sort_changes(self) -> None:
        for change in self.changes:
            old, new = self.texts(change)
            if not old or not new or abs(len(old) - len(new)) > 20:
                if old.strip() or new.strip():
                    self.real.append(change)
                continue
            old, new = self._bare(old), self._bare(new)
            if old != new:
                (self.renumbered if self._is_renumbering(change, old, new) else self.real).append(change)

    def _is_renumbering(self, change: Change, old: str, new: str) -> bool:
        if _DIGITS_AND_CAPITALS.sub("", old) != _DIGITS_AND_CAPITALS.sub("", new):
            return False
        old, new = (
            self.old.masked[change.old_start : change.old_end],
            self.new.masked[change.new_start : change.new_end],
        )
        return LABEL in old and gist(old) == gist(new)

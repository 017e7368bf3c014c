"""What a command has done so far, and who watches it."""

from collections import Counter
from dataclasses import dataclass, field

from .events import FileFinished, Problem, Remark


class Watcher:
    """Shows nothing. A command overrides both."""

    def progress(self, step: str, done: int, total: int) -> None:
        pass

    def say(self, message: str) -> None:
        pass


@dataclass(slots=True)
class Report:
    files: list[FileFinished] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    # Papers that were added, updated, unchanged, or merged into others.
    papers: Counter[str] = field(default_factory=Counter)
    written: bool = False
    # How many more nodes of each kind the graph has; in a dry run, how many the files hold.
    growth: dict[str, int] = field(default_factory=dict)

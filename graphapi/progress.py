"""The one kind of progress bar."""

from rich.console import Console
from rich.progress import BarColumn, Progress, ProgressColumn


def progress_bar(*figures: ProgressColumn) -> Progress:
    """On standard error, where that is a terminal. It leaves no trace when it ends."""
    console = Console(stderr=True)
    columns: tuple[str | ProgressColumn, ...] = "{task.description}", BarColumn(), *figures
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)

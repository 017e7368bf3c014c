"""Files that several commands share: locks, and writes that are whole or absent."""

import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

Say = Callable[[str], None]


@contextmanager
def locked(path: Path, say: Say, waiting: str) -> Iterator[None]:
    """The system releases the lock when its holder dies, so a file left behind means nothing."""
    lock = FileLock(path)
    try:
        lock.acquire(timeout=1)
    except Timeout:
        say(waiting)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A hidden, private file that takes the place of `path` if the block ends well."""
    partial = path.with_name(f".{secrets.token_hex(6)}.partial")
    try:
        partial.touch(mode=0o600)
        yield partial
        with partial.open("rb+") as written:
            os.fsync(written.fileno())
        partial.replace(path)
    except OSError as error:
        if error.filename in (None, str(partial)):
            error.filename = str(path)
        raise
    finally:
        partial.unlink(missing_ok=True)


def write_whole(path: Path, text: str) -> None:
    with replacing(path) as partial:
        partial.write_text(text, encoding="utf-8")

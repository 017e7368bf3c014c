"""Who is using the managed server: each command holds a lock on a file of its own. Call these under the home's lock."""

import secrets
from pathlib import Path

from filelock import FileLock, Timeout


class Lease:
    def __init__(self, folder: Path) -> None:
        self.name = secrets.token_hex(8)
        self._path = folder / self.name
        self._lock = FileLock(self._path, thread_local=False)
        folder.mkdir(exist_ok=True)
        self._lock.acquire()

    def release(self) -> None:
        self._lock.release()


def count_leases(folder: Path) -> int:
    """Also clears those of commands that have ended."""
    held = 0
    for path in folder.glob("*"):
        try:
            FileLock(path).acquire(blocking=False).lock.release()
        except Timeout:
            held += 1
        else:
            path.unlink(missing_ok=True)
    return held

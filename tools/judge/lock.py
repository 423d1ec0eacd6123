"""Keeps two commands out of one folder."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from curriculum.places import shown

from .console import note

if sys.platform == "win32":
    import msvcrt

    def _take(file: int) -> None:
        msvcrt.locking(file, msvcrt.LK_NBLCK, 1)
else:
    import fcntl

    def _take(file: int) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The system lets go when we end, so a lock is never left behind."""
    folder.mkdir(parents=True, exist_ok=True)
    with open(folder / ".course-lock", "ab") as file:
        tries = 0
        while True:
            try:
                _take(file.fileno())
                break
            except (BlockingIOError, PermissionError):
                tries += 1
                if tries == 40 and sys.stderr.isatty():
                    note(f"Waiting for another command in {shown(folder)}")
                time.sleep(0.05)
        yield

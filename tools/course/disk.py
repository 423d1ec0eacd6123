"""Changes a learner's files so that a full disk, or Ctrl+C, changes none.

Everything is first written beside its place, under a hidden name. Only then is
any of it renamed.
"""

from __future__ import annotations

import os
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from curriculum import places
from curriculum.sources import Source
from judge.lock import locked


class Batch:
    def __init__(self) -> None:
        self.folders: list[Path] = []
        self.files: list[Path] = []
        self.unwanted: list[Path] = []

    def folder(self, place: Path, files: Source, date: int = 0) -> None:
        """In place of all that is there. `date` is in milliseconds."""
        self.folders.append(place)
        shutil.rmtree(draft_of(place), ignore_errors=True)
        draft_of(place).mkdir(parents=True)
        for name, content in files.items():
            _write(draft_of(place) / name, content)
            if date:
                os.utime(draft_of(place) / name, ns=(date * 1_000_000,) * 2)

    def file(self, path: Path, content: bytes) -> None:
        """One that is unchanged keeps its time, as a build tool needs."""
        # On Windows and macOS, removing Game.cpp removes game.cpp.
        removed = {str(each).lower() for each in self.unwanted}
        if (str(path).lower() in removed or not path.is_file()
                or path.read_bytes() != content):
            self.files.append(path)
            _write(draft_of(path), content)

    def exchange(self, folder: Path, old: Iterable[str], new: Source) -> None:
        """In a folder that may hold other things, which stay."""
        self.unwanted += [folder / name for name in old if name not in new]
        for name, content in new.items():
            self.file(folder / name, content)

    def commit(self) -> None:
        """It can be begun again, if it is interrupted."""
        for place in self.folders:
            if draft_of(place).exists():
                if place.exists():
                    shutil.rmtree(_old(place), ignore_errors=True)
                    place.rename(_old(place))
                draft_of(place).rename(place)
            shutil.rmtree(_old(place), ignore_errors=True)
        while self.unwanted:
            self.unwanted[-1].unlink(missing_ok=True)
            self.unwanted.pop()
        for path in self.files:
            if draft_of(path).exists():
                draft_of(path).replace(path)  # A link is not written through.

    def abandon(self) -> None:
        for place in self.folders:
            shutil.rmtree(draft_of(place), ignore_errors=True)
        for path in self.files:
            with suppress(OSError):
                draft_of(path).unlink()


@contextmanager
def changing() -> Iterator[Batch]:
    batch = Batch()
    try:
        yield batch
        try:
            batch.commit()
        except KeyboardInterrupt:
            batch.commit()
            raise
    finally:
        batch.abandon()


@contextmanager
def holding_workspace() -> Iterator[None]:
    """Also puts back a copy whose command died between its two renames."""
    with locked(places.workspace()):
        for old in places.workspace().glob("*/.*.old"):
            place = old.with_name(old.stem[1:])
            if old.is_dir() and not place.exists():
                old.rename(place)
        yield


def back_up(files: Source, label: str) -> Path:
    """Writes the files to a new folder, which is whole or else hidden."""
    backups = places.workspace() / "backups"
    name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{label}"
    place, copies = backups / name, 1
    while place.exists():
        copies += 1
        place = backups / f"{name}-{copies}"
    with changing() as batch:
        batch.folder(place, files)
    return place


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with open(path, "wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def draft_of(place: Path) -> Path:
    return place.with_name(f".{place.name}.new")


def _old(place: Path) -> Path:
    return place.with_name(f".{place.name}.old")

"""The learner's folders, and the backups that keep their work safe."""

from __future__ import annotations

import os
import time
from pathlib import Path

from curriculum import places, sources
from curriculum.lessons import Exercise, Lesson
from curriculum.places import shown

from .handin import Unusable
from .handin.search import read_folder


def passed_folder(lesson: Lesson, exercise: Exercise | None = None) -> Path:
    """Where the code that last passed it is kept."""
    if exercise:
        return places.workspace() / "solved" / exercise.name
    return places.workspace() / "passed" / lesson.slug


def replace(folder: Path, source: sources.Source, label: str,
            owns: sources.Owns = sources.is_code) -> None:
    """Put `source` in `folder`, first backing up what is there."""
    inner = _in_subfolders(folder)
    old = {**sources.read(folder, owns), **inner}
    if old and old != source:
        # Said before anything is touched, in case we get no further.
        print(f"Your earlier code is saved in {shown(back_up(old, label))}",
              flush=True)
    for path in inner:
        (folder / path).unlink()
    sources.write(folder, source, owns)


def hand_over(lesson: Lesson) -> None:
    """Adds the files that it gives, but never in place of the learner's."""
    here = sources.read(places.workspace(), sources.is_in_project)
    given = lesson.given()
    sources.write(places.workspace(), {**given, **here})
    for name in given.keys() & here.keys():
        if here[name] != given[name]:
            print(f"You have a {name} already, so ours is not copied. "
                  f"It is in {shown(lesson.folder)}")


def _in_subfolders(folder: Path) -> dict[str, bytes]:
    """The code in src/ and include/, which would be built with the new."""
    try:
        paths = read_folder(folder).origins.values()
    except Unusable:
        return {}
    return {path: (folder / path).read_bytes() for path in paths
            if "/" in path}


def back_up(files: dict[str, bytes], label: str) -> Path:
    """Write the files to a new folder, which is whole or else hidden."""
    backups = places.workspace() / "backups"
    name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{label}"
    place, copies = backups / name, 1
    while place.exists() or _unfinished(place).exists():
        copies += 1
        place = backups / f"{name}-{copies}"
    _unfinished(place).mkdir(parents=True)
    for file_name, content in files.items():
        path = _unfinished(place) / file_name
        path.parent.mkdir(parents=True, exist_ok=True)
        write_to_disk(path, content)
    return _unfinished(place).rename(place)


def write_to_disk(path: Path, content: bytes) -> None:
    with open(path, "wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _unfinished(place: Path) -> Path:
    return place.with_name(f".{place.name}")

"""A learner's folders: what in them is their work, and how it is replaced."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from curriculum import places, sources
from curriculum.lessons import Exercise, Lesson
from curriculum.places import shown
from curriculum.sources import Owns, Source

from . import layout
from .disk import Batch, back_up
from .handin import Unusable
from .handin.items import MEGABYTE, File
from .handin.program import SOURCE_FOLDERS
from .handin.search import read_folder


def passed_folder(lesson: Lesson, exercise: Exercise | None = None) -> Path:
    """Where the code that last passed it is kept."""
    if exercise:
        return places.workspace() / "solved" / exercise.name
    return places.workspace() / "passed" / lesson.slug


def source_in(folder: Path, owns: Owns) -> Source:
    """All that would be built with any new code there, byte for byte."""
    paths: set[str] = set()
    with suppress(Unusable):
        paths.update(read_folder(folder, owns).origins.values())
    used = {path.partition("/")[0].lower() for path in paths} | SOURCE_FOLDERS
    paths.update(path for path in own_files(folder) if owns(path) and (
        "/" not in path or path.partition("/")[0].lower() in used))
    return {path: (folder / path).read_bytes() for path in sorted(paths)}


def levels_in(folder: Path) -> Source:
    return {path: file.read() for path, file in own_files(folder).items()
            if path.endswith(".txt") and not sources.is_in_project(path)
            and not sources.is_code(path.removesuffix(".txt"))
            and file.size <= MEGABYTE}


def replace(batch: Batch, folder: Path, new: Source, label: str,
            owns: Owns) -> None:
    """First backs up the source that is there, and whatever else of theirs
    has the name of a new file."""
    old = source_in(folder, owns)
    old.update({name: (folder / name).read_bytes() for name in new
                if (folder / name).is_file()})
    if old and old != new:
        # Said before anything is touched, in case we get no further.
        print(f"Your earlier code is saved in {shown(back_up(old, label))}",
              flush=True)
    batch.exchange(folder, old, new)


def hand_over(batch: Batch, lessons: list[Lesson]) -> None:
    """Adds the files that they give, but never in place of the learner's."""
    here = {path.rpartition("/")[2]: text for path, text in
            source_in(places.workspace(), sources.is_in_project).items()}
    given = {name: (text, lesson) for lesson in lessons
             for name, text in lesson.given().items()}
    for name, (text, lesson) in given.items():
        if name not in here:
            batch.file(places.workspace() / name, text)
        elif here[name] != text:
            print(f"You have a {name} already, so ours is not copied. "
                  f"It is in {shown(lesson.folder)}")


def own_files(folder: Path) -> dict[str, File]:
    """Without the copies on a workspace's shelves."""
    return {path: file for path, file in layout.listing(folder)[0].items()
            if layout.split(path) == ("", path)}

"""A project's files, its build, its check and its export."""

from __future__ import annotations

from pathlib import Path

from curriculum import CourseError, sources
from curriculum.places import shown
from curriculum.sources import Source

from ..building.copies import as_built
from ..building.templates import filled_in
from ..kind import Kind, Playable
from ..limits import Limits
from ..task import Task
from ..verdict import Verdict
from .build import Build, libraries, own_slot
from .checks import Check, load
from .results import run_checks

LISTS = "CMakeLists.txt"
EXPORTED = Path(__file__).with_name("exported")
FIND_IT = (b"# Where find_package is to look for the course's library.\n"
           b'set(paddleball_DIR "${CMAKE_CURRENT_LIST_DIR}/paddleball")\n\n')


class Project:
    def __init__(self, folder: Path, game: Kind) -> None:
        self.folder = folder  # of checks
        self.game = game  # which it is built as, until it has its own build

    def packages(self, task: Task) -> list[str]:
        lesson = task.lesson
        return (["doxygen"] * ("Doxyfile" in lesson.source())
                + ["make"] * lesson.has_own_build
                + ["screen"] * lesson.has_own_window)

    def owns(self, name: str) -> bool:
        return sources.is_in_project(name)

    def checks(self, task: Task) -> list[Check]:
        return _applying(task, self.folder, task.private_checks)

    def targets(self, task: Task) -> list[str]:
        return libraries(task, "checks")

    def has_checks(self, task: Task, folder: Path) -> bool:
        return bool(_applying(task, folder))

    def build(self, task: Task, source: Source) -> Playable:
        if task.lesson.has_own_build and LISTS in source:
            with own_slot(task, task.owner, "game") as slot:
                return Playable(Build(task, source, slot / "own").program())
        if task.lesson.has_own_window:
            raise CourseError(f"{shown(task.folder)} has no {LISTS}")
        return self.game.build(task, _without_tests(source))

    def check(self, task: Task, source: Source, owner: Path,
              limits: Limits) -> Verdict:
        if checks := self.checks(task):
            return run_checks(checks, task, source, owner, limits)
        raise CourseError(f"{task} has no check in {shown(self.folder)}")

    def export(self, task: Task, source: Source) -> Source:
        if not (task.lesson.has_own_build and LISTS in source):
            return {**as_built(source),
                    **self.game.export(task, _without_tests(source))}
        config = "paddleball-config.cmake"
        return {**filled_in(EXPORTED, lesson=task.lesson),
                **as_built(source, has_own_search=True),
                f"paddleball/{config}": (EXPORTED / config).read_bytes(),
                LISTS: FIND_IT + sources.as_stored(source)[LISTS]}


def _applying(task: Task, *folders: Path | None) -> list[Check]:
    """In the order of the course."""
    found = [each for folder in folders if folder for each in load(folder)]
    return [each for tag in task.tags for each in found
            if each.tag == tag and each.until not in task.tags]


def _without_tests(source: Source) -> Source:
    return {name: text for name, text in source.items()
            if not sources.is_test(name)}

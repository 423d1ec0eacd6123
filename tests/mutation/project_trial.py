"""Slips in a game that has a window of its own, each built and played."""

from __future__ import annotations

from collections.abc import Iterator

from curriculum import CourseError, places, sources
from curriculum.catalogue import find_lesson
from curriculum.lessons import Lesson
from judge.kinds import PROJECT
from judge.limits import Limits
from judge.project.results import run_checks
from judge.task import Task

from .slips import Slip
from .trial import Result


def try_project_slips(lesson: Lesson, text: sources.Text,
                      slips: list[Slip]) -> Iterator[Result]:
    """`text` takes the place of those of the lesson's files that it has. No
    spectator can watch such a game, so every slip is taken to change it."""
    task, owner = Task(lesson), places.build() / "mutation"
    owner.mkdir(parents=True, exist_ok=True)
    checks = [each for each in PROJECT.checks(task)
              if find_lesson(each.tag).has_own_window]

    def outcome(files: sources.Text) -> str:
        source = {name: code.encode() for name, code in files.items()}
        return run_checks(checks, task, lesson.source() | source, owner,
                          Limits()).outcome

    if not checks or outcome(text) != "passed":
        raise CourseError(f"{lesson} needs a window, and to pass with no slip")
    for slip in slips:
        fate = outcome(text | {slip.file: slip.applied(text[slip.file])})
        if not fate.endswith(" error"):
            yield Result(slip, fate != "passed", "its play was not compared")

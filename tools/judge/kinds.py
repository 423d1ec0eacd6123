"""The one place that tells the kinds of work apart."""

from __future__ import annotations

from pathlib import Path

from curriculum import CourseError
from curriculum.lessons import Exercise, Lesson
from curriculum.own_game import OwnGame
from curriculum.places import ROOT
from curriculum.sources import Source

from .game.any_game import AnyGame
from .game.kind import Game
from .kind import Kind
from .limits import Limits
from .project.kind import Project
from .task import Task
from .verdict import Verdict

GAME = Game([ROOT / "tests/lessons", ROOT / "tests/exercises"])
ANY_GAME = AnyGame(GAME.folders)
PROJECT = Project(ROOT / "tests/own_game", GAME)


def kind_of(work: Lesson | Exercise) -> Kind:
    if isinstance(work, OwnGame):
        return ANY_GAME
    if work.is_project:
        return PROJECT
    return GAME


def check(task: Task, source: Source, owner: Path,
          limits: Limits = Limits()) -> Verdict:
    return kind_of(task.lesson).check(task, source, owner, limits)


def with_checks(task: Task, folder: Path | None) -> Task:
    """The same task, with an instructor's checks as well."""
    if folder is None:
        return task
    if not kind_of(task.lesson).has_checks(task, folder.resolve()):
        raise CourseError(f"{folder} has no file with a check tagged "
                          f"[{task.tags[-1]}]")
    return task._replace(private_checks=folder.resolve())

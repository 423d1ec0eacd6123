"""Some code's place, and what that code should do."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from curriculum import places
from curriculum.lessons import Exercise, Lesson
from curriculum.own_game import OwnGame
from curriculum.places import COURSE, shown

from .console import quoted


class Task(NamedTuple):
    lesson: Lesson
    exercise: Exercise | None = None
    elsewhere: Path | None = None  # a folder outside the workspace
    private_checks: Path | None = None  # an instructor's folder

    def __str__(self) -> str:
        return str(self.work)

    @property
    def work(self) -> Lesson | Exercise:
        return self.exercise or self.lesson

    @property
    def game(self) -> OwnGame | None:
        return self.lesson if isinstance(self.lesson, OwnGame) else None

    @property
    def tags(self) -> list[str]:
        """Of the checks that apply, in the order of the course."""
        if self.exercise:
            return [f"exercise-{self.exercise.name}"]
        return [each.slug for each in self.lesson.checked_lessons()]

    @property
    def folder(self) -> Path:
        if self.elsewhere:
            return self.elsewhere
        if self.game:
            return places.workspace() / "games" / self.game.name
        if self.exercise:
            return places.workspace() / "exercises" / self.exercise.name
        return places.workspace()

    @property
    def owner(self) -> Path:
        """Tasks with one owner share a build folder, as all exercises do."""
        if self.exercise and not self.elsewhere:
            return self.folder.parent
        return self.folder

    @property
    def run_command(self) -> str:
        if self.game:
            words = ["--game", self.game.name] + (
                ["--dir", shown(self.elsewhere)] if self.elsewhere else [])
            return " ".join([f"{COURSE} run mine",
                             *map(quoted, filter(None, words))])
        if self.elsewhere:
            return (f"{COURSE} run {self.lesson.number} "
                    f"--dir {quoted(shown(self.elsewhere))}")
        if self.exercise:
            return f"{COURSE} run mine --exercise {self.exercise.name}"
        return f"{COURSE} run mine"

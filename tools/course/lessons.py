"""The lessons and their exercises, as found under lessons/."""

from __future__ import annotations

import difflib
import re
from pathlib import Path
from typing import NamedTuple

from . import places, sources
from .console import COURSE, CourseError

RESTARTS = {"moving-ball", "library", "breakout"}


class Lesson(NamedTuple):
    folder: Path

    def __str__(self) -> str:
        return f"lesson {self.number} ({self.slug})"

    @property
    def number(self) -> int:
        return int(self.folder.name[:2])

    @property
    def slug(self) -> str:
        return self.folder.name[3:]

    @property
    def page(self) -> Path:
        return self.folder / "README.md"

    @property
    def is_prologue(self) -> bool:
        """Plain SFML with a build of its own: no flags and no checks."""
        return (self.folder / "CMakeLists.txt").exists()

    @property
    def is_restart(self) -> bool:
        return self.slug in RESTARTS

    def source(self) -> sources.Source:
        return sources.read(self.folder)

    def previous(self) -> Lesson | None:
        earlier = [lesson for lesson in all_lessons()
                   if lesson < self and not lesson.is_prologue]
        return earlier[-1] if earlier else None

    def previous_source(self) -> sources.Source:
        previous = self.previous()
        return previous.source() if previous else {}

    def starter(self) -> sources.Source:
        """The code to which a learner adds this lesson."""
        before = self.previous_source()
        if not self.is_restart:
            return before
        blank = (f"// Type this file from lessons/{self.folder.name}"
                 "/README.md.\n").encode()
        return {name: text if before.get(name) == text else blank
                for name, text in self.source().items()}

    def later(self) -> list[Lesson]:
        return [lesson for lesson in all_lessons() if lesson > self]

    def exercises(self) -> list[Exercise]:
        pages = sorted(self.folder.glob("exercises/*.md"))
        return [Exercise(self, page.stem) for page in pages]


class Exercise(NamedTuple):
    lesson: Lesson
    name: str

    def __str__(self) -> str:
        return f"the exercise {self.name}"

    @property
    def page(self) -> Path:
        return self.lesson.folder / "exercises" / f"{self.name}.md"

    @property
    def patch(self) -> Path:
        return self.page.with_suffix(".patch")

    def task(self) -> str:
        return self._sections()[0]

    def hints(self) -> list[str]:
        return [part.partition("\n")[2].strip() for part in self._sections()
                if part.startswith("## Hint")]

    def explanation(self) -> str:
        return self._sections()[-1].partition("\n")[2].strip()

    def _sections(self) -> list[str]:
        text = self.page.read_text(encoding="utf-8")
        parts = re.split(r"(?m)^(?=## (?:Hint \d+|Solution)$)", text)
        return [part.strip() for part in parts]


def all_lessons() -> list[Lesson]:
    folders = (places.ROOT / "lessons").glob("[0-9][0-9]-*")
    return [Lesson(folder) for folder in sorted(folders)]


def all_exercises() -> list[Exercise]:
    return [each for lesson in all_lessons() for each in lesson.exercises()]


def find_lesson(name: str) -> Lesson:
    """By number, slug or folder: 5, 05, paddle-overlap, lessons/05-..."""
    lessons = all_lessons()
    word = Path(name).name.lower()
    for lesson in lessons:
        if word in (str(lesson.number), lesson.folder.name[:2], lesson.slug,
                    lesson.folder.name):
            return lesson
    if any(each.name == word for each in all_exercises()):
        raise CourseError(f"'{name}' is an exercise: use --exercise {word}")
    if word.isdigit():
        raise CourseError(f"there is no lesson {name}; they go from "
                          f"{lessons[0].number} to {lessons[-1].number}")
    raise _unknown("lesson", name, [lesson.slug for lesson in lessons])


def find_exercise(name: str) -> Exercise:
    exercises = {each.name: each for each in all_exercises()}
    if name not in exercises:
        raise _unknown("exercise", name, list(exercises))
    return exercises[name]


def _unknown(kind: str, name: str, names: list[str]) -> CourseError:
    word = name.lower()
    near = ([each for each in names if word and word in each][:3]
            or difflib.get_close_matches(word, names, 2))
    advice = (f"did you mean {' or '.join(near)}?" if near
              else f"{COURSE} list names them all")
    return CourseError(f"there is no {kind} '{name}'; {advice}")

"""The right answers that slips and rewrites start from."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from curriculum import sources
from curriculum.catalogue import find_lesson
from curriculum.lessons import Lesson
from curriculum.places import ROOT

from .slips import Slip, slips_between, slips_of


class Answer(NamedTuple):
    lesson: Lesson
    folder: Path | None = None  # if it is not ours

    def __str__(self) -> str:
        return f"{self.lesson}" + (f", {self.name}" if self.folder else "")

    @property
    def name(self) -> str:
        """Under which its slips are excused."""
        return self.folder.name if self.folder else self.lesson.slug

    @property
    def text(self) -> sources.Text:
        return sources.as_text(sources.read(self.folder or self.lesson.folder))

    def slips(self) -> list[Slip]:
        """In our step's new lines, or all through another's answer."""
        if not self.folder:
            return slips_of(self.lesson)
        given = {name: text for each in self.lesson.checked_lessons()
                 for name, text in each.given().items()}
        return slips_between(sources.as_text(given), self.text)


def cold_answers() -> list[Answer]:
    """Each cold-SLUG was written by a model that had not seen ours."""
    return [Answer(find_lesson(folder.name.removeprefix("cold-")), folder)
            for folder in sorted(ROOT.glob("tests/*/answers/cold-*"))]

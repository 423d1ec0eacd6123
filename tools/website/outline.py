"""Which pages there are, where each lives, and their reading order."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from curriculum import CourseError
from curriculum.catalogue import all_exercises, all_lessons, find_lesson
from curriculum.lessons import Lesson
from curriculum.places import shown
from curriculum.shape import read_record
from website.settings import read


@dataclass(frozen=True)
class Page:
    address: str
    title: str
    section: str = ""  # the heading that it stands under in the side bar
    source: Path | None = None
    lesson: Lesson | None = None  # that it is, or is an exercise of


def title_of(path: Path, otherwise: str) -> str:
    heading = re.match(r"# (.+)", read(path)) if path.exists() else None
    return heading[1].replace("`", "").strip() if heading else otherwise


def lesson_page(lesson: Lesson) -> Page:
    """Its address leaves out the number, so links survive a new lesson."""
    title = title_of(lesson.page, lesson.slug.replace("-", " ").capitalize())
    return Page(f"lesson-{lesson.slug}.html",
                re.sub(r"^(\d+\. )?", f"{lesson.number}. ", title),
                lesson.part, lesson.page, lesson)


def onward(lesson: Lesson) -> list[Lesson]:
    """A lesson, then any branches from it, then the rest of the course."""
    followers = lesson.followers[1:] + lesson.followers[:1]
    return [lesson, *(each for first in followers for each in onward(first))]


def guide(folder: Path, stem: str, section: str) -> list[Page]:
    """The README, the pages in the order that it links them, then the rest."""
    pages, contents = sorted(folder.glob("*.md")), folder / "README.md"
    links = re.findall(r"\]\((?:\./)?([^)#]+)",
                       read(contents) if contents in pages else "")
    order = dict.fromkeys([contents, *map(folder.joinpath, links), *pages])
    return [Page(f"{stem}-{path.stem}.html".replace("-README", ""),
                 title_of(path, path.stem), section, path)
            for path in order if path in pages]


class Outline:
    def __init__(self, root: Path) -> None:
        self.root, self.lessons = root, all_lessons(root)
        self.choices = self._read_choices(root / "docs/site/site.json")
        parts = [lesson.part for lesson in self.lessons]
        self.course = sorted(map(lesson_page, onward(self.lessons[0])),
                             key=lambda page: parts.index(page.section))
        self.exercises = [
            Page(f"exercise-{each.name}.html", title_of(each.page, each.name),
                 f"An exercise for lesson {each.lesson.number}", each.page,
                 each.lesson) for each in all_exercises(root)]
        self.manual = guide(root / "docs", "manual", "Manual")
        self.teaching = guide(root / "docs/teaching", "teaching",
                              "Teaching guide")
        self.pages = self.course + self.exercises + self.manual + self.teaching

    def lesson_named(self, name: str) -> Lesson:
        return find_lesson(name, self.root)

    def neighbours(self, page: Page) -> tuple[list[Page], list[Page]]:
        """What leads to it, and where it leads. Only a lesson may branch."""
        if lesson := page.lesson:
            before = lesson.follows if page in self.course else lesson
            return ([lesson_page(before)] if before else [],
                    [lesson_page(each) for each in lesson.followers])
        for run in (self.manual, self.teaching):
            if page in run:
                at = run.index(page)
                return run[:at][-1:], run[at + 1:][:1]
        return [], []

    def _read_choices(self, path: Path) -> dict[str, Any]:
        choices = read_record(path, front=str, posters=dict, sweeps=dict,
                              vectors=dict, layers=list, see=dict,
                              renamed=dict, joined=dict)
        named = {choices["front"], *choices["posters"], *choices["sweeps"],
                 *choices["vectors"]}
        if unknown := named - {lesson.slug for lesson in self.lessons}:
            raise CourseError(f"{shown(path)}: no lesson has the slug "
                              f'"{min(unknown)}"')
        return choices

"""Which pages there are, where each lives, and their reading order."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from website.lessons import Lesson, find_lessons, title_of
from website.settings import CHOICES, read


@dataclass(frozen=True)
class Page:
    address: str
    title: str
    section: str = ""  # the heading that it stands under in the side bar
    source: Path | None = None
    lesson: Lesson | None = None  # that it is, or is an exercise of


def in_reading_order(folder: Path) -> list[Path]:
    """The README, the pages in the order that it links them, then the rest."""
    pages = sorted(folder.glob("*.md"))
    contents = folder / "README.md"
    links = re.findall(r"\]\((?:\./)?([^)#]+)",
                       read(contents) if contents in pages else "")
    listed = [contents, *(folder / link for link in links)]
    return list(dict.fromkeys(p for p in [*listed, *pages] if p in pages))


def guide(folder: Path, stem: str, section: str) -> list[Page]:
    return [Page(f"{stem}.html" if path.stem == "README"
                 else f"{stem}-{path.stem}.html",
                 title_of(path, path.stem), section, path)
            for path in in_reading_order(folder)]


class Outline:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.lessons = find_lessons(root)
        self.course = [
            Page(lesson.address, lesson.title,
                 lesson.latest(CHOICES["parts"]) or "The course",
                 lesson.readme, lesson) for lesson in self.lessons]
        self.exercises = [
            Page(f"exercise-{path.stem}.html", title_of(path, path.stem),
                 f"An exercise for lesson {lesson.number}", path, lesson)
            for lesson in self.lessons for path in lesson.exercises]
        self.manual = guide(root / "docs", "manual", "Manual")
        self.teaching = guide(root / "docs/teaching", "teaching",
                              "Teaching guide")

    @property
    def pages(self) -> list[Page]:
        return self.course + self.exercises + self.manual + self.teaching

    def lesson_named(self, name: str) -> Lesson | None:
        """By number, slug or folder, as ./course takes them."""
        for lesson in self.lessons:
            if name in (lesson.slug, lesson.folder.name, str(lesson.number),
                        f"{lesson.number:02}"):
                return lesson
        return None

    def neighbours(self, page: Page) -> tuple[Page | None, Page | None]:
        """The pages before and after it. An exercise follows its lesson."""
        for run in (self.course, self.manual, self.teaching):
            for i, other in enumerate(run):
                after = run[i + 1] if i + 1 < len(run) else None
                if other == page:
                    return run[i - 1] if i else None, after
                if page.lesson and other.lesson is page.lesson:
                    return other, after
        return None, None

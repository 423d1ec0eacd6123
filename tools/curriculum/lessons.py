"""A lesson and its exercises: what each holds, and what it follows."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

from . import CourseError, diffs, sources
from .shape import Flaw, read_flaw
from .sources import Source

HINT = re.compile(r"<summary>Hint \d+</summary>(.*?)</details>", re.DOTALL)


@dataclass(frozen=True, eq=False)
class Lesson:
    folder: Path
    follows: Lesson | None
    part: str
    layers: list[str]  # of common/, that it may use
    is_restart: bool  # It begins a new program.
    checks: str  # "all", "afresh" or "none"
    is_project: bool  # Its tests, manual, build and window are judged too.
    given_names: list[str]  # of the files that the learner does not write
    # The first carries the course on. Any others are branches.
    followers: list[Lesson] = field(default_factory=list, repr=False)

    def __str__(self) -> str:
        return f"lesson {self.number} ({self.slug})"

    @property
    def number(self) -> int:
        return int(self.folder.name.partition("-")[0])

    @property
    def slug(self) -> str:
        return self.folder.name.partition("-")[2]

    @property
    def is_prologue(self) -> bool:
        """Plain SFML, to read and run: no flags and no checks."""
        return self.checks == "none"

    @property
    def is_played(self) -> bool:
        """By pb::run: under the C++ checks, and on a page."""
        return not (self.is_prologue or self.is_project)

    @property
    def has_own_window(self) -> bool:
        return self.is_project and "app" not in self.layers

    @property
    def has_own_build(self) -> bool:
        return self.is_project and (self.folder / "CMakeLists.txt").exists()

    @property
    def program(self) -> str:
        return f"lesson-{self.folder.name}"

    @property
    def page(self) -> Path:
        return self.folder / "README.md"

    def text(self) -> str:
        return self.page.read_text("utf-8-sig") if self.page.exists() else ""

    def hints(self) -> list[str]:
        return [hint.strip() for hint in HINT.findall(self.text())]

    def owns(self, name: str) -> bool:
        """Whether a file of that name, in its folder, is source."""
        return (sources.is_in_project(name) if self.is_project
                else sources.is_code(name))

    def source(self) -> Source:
        return sources.read(self.folder, self.owns)

    def previous_source(self) -> Source:
        if not self.follows or self.follows.is_prologue:
            return {}
        return self.follows.source()

    def given(self) -> Source:
        """Each as the lesson ends with it, unless given/ has an earlier form
        for the learner to mend."""
        files = {**self.source(),
                 **sources.read(self.folder / "given", self.owns)}
        for name in self.given_names:
            if name not in files:
                raise CourseError(f"{self} has no {name} to give")
        return {name: files[name] for name in self.given_names}

    def starter(self) -> Source:
        """The code to which a learner adds this lesson."""
        before = self.previous_source()
        if not self.is_restart:
            return {**before, **self.given()}
        blank = (f"// Type this file from the page of lesson {self.number}.\n"
                 ).encode()
        before = {**before, **self.given()}
        return {name: text if before.get(name) == text else blank
                for name, text in self.source().items()}

    def later(self) -> list[Lesson]:
        """Every lesson that builds on this one, by any path, in order."""
        found = [each for follower in self.followers
                 for each in (follower, *follower.later())]
        return sorted(found, key=lambda lesson: lesson.number)

    def checked_lessons(self) -> list[Lesson]:
        """Those whose checks apply to it, ending with itself."""
        if self.follows and self.checks == "all":
            return [*self.follows.checked_lessons(), self]
        return [self]

    def flaw(self) -> Flaw | None:
        path = self.folder / "flaw.json"
        return read_flaw(path) if path.exists() else None

    def fixed_flaw(self) -> Flaw | None:
        """That of the lesson before, which a branch is free to leave."""
        if self.follows and self.follows.followers[0] is self:
            return self.follows.flaw()
        return None

    def exercises(self) -> list[Exercise]:
        pages = sorted(self.folder.glob("exercises/*.md"))
        return [Exercise(self, page.stem) for page in pages]


@dataclass(frozen=True)
class Exercise:
    lesson: Lesson
    name: str

    def __str__(self) -> str:
        return f"the exercise {self.name}"

    @property
    def page(self) -> Path:
        return self.lesson.folder / "exercises" / f"{self.name}.md"

    @property
    def is_project(self) -> bool:
        return self.lesson.is_project

    @property
    def patch(self) -> Path:
        return self.page.with_suffix(".patch")

    @property
    def planted_bug(self) -> Path:
        """The patch that makes its starter, if it is about finding one."""
        return self.page.with_suffix(".start.patch")

    def starter(self) -> Source:
        if self.planted_bug.exists():
            return diffs.apply(self.lesson.source(), self.planted_bug)
        return self.lesson.source()

    def solution(self) -> Source:
        return diffs.apply(self.starter(), self.patch)

    def task(self) -> str:
        return self._sections()[0]

    def hints(self) -> list[str]:
        return [part.partition("\n")[2].strip() for part in self._sections()
                if part.startswith("## Hint")]

    def explanation(self) -> str:
        return self._sections()[-1].partition("\n")[2].strip()

    def _sections(self) -> list[str]:
        text = self.page.read_text("utf-8-sig")
        parts = re.split(r"(?m)^(?=## (?:Hint \d+|Solution)$)", text)
        return [part.strip() for part in parts]

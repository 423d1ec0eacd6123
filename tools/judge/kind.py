"""What the judge needs to know of a kind of work."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple, Protocol

from curriculum.sources import Source

from .limits import Limits
from .task import Task
from .verdict import Verdict


class Playable(NamedTuple):
    program: Path
    warning: str = ""  # the compiler's first


class Kind(Protocol):
    def packages(self, task: Task) -> list[str]:
        """The groups of the `course` script that it needs, beside `build`."""

    def owns(self, name: str) -> bool:
        """Whether a file of that name is part of such work."""

    def targets(self, task: Task) -> list[str]:
        """What its checks need of the course's own build."""

    def has_checks(self, task: Task, folder: Path) -> bool:
        """Whether any check in an instructor's folder applies."""

    def build(self, task: Task, source: Source) -> Playable:
        """Raises BuildFailure. It holds no lock once it has returned, so a
        check can run while the game is played."""

    def check(self, task: Task, source: Source, owner: Path,
              limits: Limits) -> Verdict:
        """Builds with the same `owner`, a folder, share a slot."""

    def export(self, task: Task, source: Source) -> Source:
        """With what builds it elsewhere, beside our library in paddleball/."""

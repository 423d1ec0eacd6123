"""A game's files, its build, its check and its export."""

from __future__ import annotations

import json
from pathlib import Path

from curriculum import sources
from curriculum.sources import Source

from ..building.copies import as_built
from ..building.slots import BuildFailure
from ..building.templates import filled_in
from ..building.unbuilt import unbuilt
from ..kind import Playable
from ..limits import Limits
from ..task import Task
from ..verdict import Verdict
from . import memory, state
from .build import built, libraries
from .results import run_checks


class Game:
    def __init__(self, folders: list[Path]) -> None:
        self.folders = folders  # of checks, which the course's build compiles

    def packages(self, task: Task) -> list[str]:
        return []

    def owns(self, name: str) -> bool:
        return sources.is_code(name)

    def check_files(self, task: Task) -> list[Path]:
        """Only those that it needs, since each takes a while to compile."""
        return [path for folder in self.folders
                for path in _tagged(folder, [*task.tags, "always"])]

    def targets(self, task: Task) -> list[str]:
        return libraries(task, self.check_files(task))

    def has_checks(self, task: Task, folder: Path) -> bool:
        return bool(_tagged(folder, task.tags))

    def build(self, task: Task, source: Source) -> Playable:
        with built(task, source, task.owner) as (program, warning):
            return Playable(program, warning)

    def check(self, task: Task, source: Source, owner: Path,
              limits: Limits) -> Verdict:
        checks = self.check_files(task)
        try:
            with built(task, source, owner, checks) as (program, warning):
                verdict = run_checks(program, task, limits)
                if not verdict.ok:
                    verdict = state.with_the_variable(verdict, task, source,
                                                      program, limits)
        except BuildFailure as failure:
            return unbuilt(str(failure), task, source)
        if not verdict.ok:
            verdict = memory.with_the_line(verdict, task, source, checks,
                                           limits)
        return verdict._replace(preface=warning)

    def origin(self, task: Task) -> str:
        """What an exported README says that it owes to the course."""
        return f"as far as {task.lesson}"

    def export(self, task: Task, source: Source) -> Source:
        return {**as_built(source), **filled_in(
            Path(__file__).with_name("exported"), origin=self.origin(task),
            files=" ".join(json.dumps(name, ensure_ascii=False)
                           for name in source if sources.is_unit(name)),
            layers=" ".join(f"paddleball::{layer}"
                            for layer in task.lesson.layers))}


def _tagged(folder: Path, tags: list[str]) -> list[Path]:
    """The files with a check that has one of these tags."""
    texts = {path: path.read_text("utf-8", "replace")
             for path in sorted(folder.glob("*.cpp"))}
    return [path for path, text in texts.items()
            if any(f"[{tag}]" in text for tag in tags)]

"""A learner's work on the bench: each thing is built once, when first used."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any, TypeVar, cast

from curriculum import sources

from ..limits import Limits, Run, run_limited
from ..task import Task
from .build import Build
from .checks import Failure, NotReached, Unchecked, expect

Thing = TypeVar("Thing")


class Bench:
    def __init__(self, task: Task, source: sources.Source, slot: Path,
                 limits: Limits, all_checks: ExitStack) -> None:
        self.task, self.source, self.slot = task, source, slot
        self.text = sources.as_text(source)
        self.limits = limits
        self.build_advice = ""  # for the report, if the latest build fails
        # What is entered in these is closed when that much is over.
        self.all_checks, self.this_check = all_checks, ExitStack()
        self._made: dict[str, Any] = {}

    def once(self, key: str, make: Callable[[], Thing]) -> Thing:
        """If that fails, only the first check to need it is told why."""
        if key not in self._made:
            try:
                self._made[key] = make()
            except Failure:
                self._made[key] = NotReached()
                raise
        if isinstance(self._made[key], NotReached):
            raise NotReached
        return cast(Thing, self._made[key])

    def project(self) -> Build:
        """As the learner's own CMakeLists.txt describes it."""
        def configure() -> Build:
            expect("CMakeLists.txt" in self.source,
                   "There should be a file called CMakeLists.txt, beside the "
                   "source. Its capitals matter.")
            return Build(self.task, self.source, self.slot / "own")
        self.build_advice = ""
        return self.once("project", configure)

    def program(self) -> Path:
        return self.once("program", self.project().program)

    def scratch(self, files: sources.Source | None = None) -> Path:
        """A new folder that holds these, and lasts until the checks end."""
        folder = Path(self.all_checks.enter_context(
            tempfile.TemporaryDirectory()))
        sources.write(folder, files or {})
        return folder

    def run(self, *command: str | Path, cwd: Path | None = None,
            **env: str) -> Run:
        """A whole suite of tests is allowed as long as several games."""
        limits = self.limits._replace(seconds=self.limits.seconds * 6)
        run = run_limited([str(word) for word in command], limits,
                          cwd=cwd or self.scratch(), env=env)
        expect(not run.exceeded, f"{Path(command[0]).name} was stopped for "
               f"using too much {run.exceeded}.", printed=run.output[-2000:])
        return run

    def file(self, name: str) -> str:
        """The text of the file with that name, in whatever folder."""
        return next((text for path, text in self.text.items()
                     if f"/{path}".endswith(f"/{name}")), "")

    def test_files(self) -> dict[str, str]:
        return {name: text for name, text in self.text.items()
                if sources.is_test(name)}


def require(program: str, packages: str) -> None:
    if not shutil.which(program):
        raise Unchecked(f"This needs {program}, which is not installed. On "
                        f"Debian or Ubuntu: sudo apt install {packages}")

"""Builds a step's slips as a learner's code, and puts two questions to each:
do the checks fail it, and does the spectator see it play differently?"""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple

from curriculum import CourseError, places, sources
from curriculum.lessons import Lesson
from judge.building.slots import BuildFailure
from judge.game.build import built
from judge.kinds import GAME
from judge.limits import Limits, Run, run_limited
from judge.task import Task

from . import switchboard
from .slips import Slip

PATIENCE = 4  # An endless loop is this many times slower than our own code.


class Result(NamedTuple):
    slip: Slip
    caught: bool
    difference: str  # where its play parts from ours; empty if it never does


def try_slips(lesson: Lesson, text: sources.Text,
              slips: list[Slip]) -> Iterator[Result]:
    """`text` is a right answer. A slip that does not compile has no result."""
    together = {n: slip for n, slip in enumerate(slips, 1) if slip.function}
    with tempfile.TemporaryDirectory() as scratch:
        trial = _Trial(lesson, Path(scratch))
        while True:
            try:
                with trial.build(text, together) as (program, _):
                    trial.watch_ours(program)
                    for number, slip in together.items():
                        yield trial.judge(program, number, slip)
                break
            except BuildFailure as failure:
                broken = switchboard.blamed(str(failure))
                if not broken:
                    raise CourseError(f"{lesson}: {failure}") from None
                for number in broken:
                    del together[number]
        # A constant cannot be switched, so each of these is a build.
        for slip in (slip for slip in slips if not slip.function):
            edited = text | {slip.file: slip.applied(text[slip.file])}
            try:
                with trial.build(edited, {}) as (program, _):
                    yield trial.judge(program, 0, slip)
            except BuildFailure:
                continue


class _Trial:
    def __init__(self, lesson: Lesson, scratch: Path) -> None:
        self.lesson = lesson
        self.scratch = scratch
        self.limits = Limits(seconds=60)

    def build(self, text: sources.Text, slips: dict[int, Slip]
              ) -> AbstractContextManager[tuple[Path, str]]:
        owner = places.build() / "mutation"
        owner.mkdir(parents=True, exist_ok=True)
        task = Task(self.lesson)
        return built(task, switchboard.program(text, slips), owner,
                     GAME.check_files(task))

    def watch_ours(self, program: Path) -> None:
        before = _processor_time()
        for words in (["--lesson", self.lesson.slug], ["--record", "ours"]):
            run = self._run(program, 0, *words)
            if run.status != 0:
                raise CourseError(f"{self.lesson} fails with no slip:\n"
                                  f"{run.output}")
        self.limits = Limits(max(1, PATIENCE * (_processor_time() - before)))

    def judge(self, program: Path, number: int, slip: Slip) -> Result:
        # The step's own checks are few, and catch most.
        caught = any(self._run(program, number, flag, self.lesson.slug).status
                     for flag in ("--only", "--lesson"))
        play = self._run(program, number, "--compare", "ours")
        if play.status in (0, 1):
            return Result(slip, caught, play.output.strip())
        return Result(slip, caught, "it crashes, or never ends")

    def _run(self, program: Path, number: int, *words: str) -> Run:
        return run_limited([str(program), "--slip", str(number), *words],
                           self.limits, cwd=self.scratch)


def _processor_time() -> float:
    """Of the programs that we have run."""
    return os.times().children_user + os.times().children_system

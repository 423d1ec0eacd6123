"""Draws a failed check's shot, as a student's game plays it and as ours."""

from __future__ import annotations

import shlex
import tempfile
from pathlib import Path
from typing import NamedTuple

from curriculum.lessons import Lesson
from curriculum.sources import Source
from judge.building.slots import BuildFailure
from judge.kinds import kind_of
from judge.limits import MEGABYTE, run_limited

from ..marker import Marker
from .findings import Case

FOLLOW_THROUGH = 20  # frames past the check's last, to show where it went


class Pictures(NamedTuple):
    """Each is an SVG, or is empty if there is no shot, or it crashed."""
    theirs: bytes = b""
    ours: bytes = b""


def draw(cases: list[Case], markers: dict[Lesson, Marker]) -> list[Pictures]:
    def picture(case: Case, source: Source, place: Path) -> bytes:
        if not (case.shot and case.lesson.is_played):
            return b""
        marker, file = markers[case.lesson], place / "picture.svg"
        file.unlink(missing_ok=True)
        try:
            game = kind_of(case.lesson).build(
                marker.task._replace(elsewhere=place), source)
            run_limited([str(game.program), *shlex.split(case.shot.flags),
                         "--frames", str(case.shot.steps + FOLLOW_THROUGH),
                         "--picture", file.name], marker.limits, cwd=place)
            with open(file, "rb") as drawn:
                return drawn.read(MEGABYTE)
        except (BuildFailure, OSError, ValueError):
            return b""

    # A folder for each, so that ours stays built from one case to the next.
    with tempfile.TemporaryDirectory() as theirs, \
            tempfile.TemporaryDirectory() as ours:
        return [Pictures(
            picture(case, markers[case.lesson].sources[case.mark.fingerprint],
                    Path(theirs)),
            picture(case, case.lesson.source(), Path(ours)))
            for case in cases]

"""Builds a learner's game with the project in tools/cmake/learner."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from curriculum import places
from curriculum.places import shown
from curriculum.sources import Source

from ..building import diagnostics
from ..building.copies import as_built, pasted
from ..building.course_build import build, build_command, set_up
from ..building.slots import copy_into, course_settings, run_tool, slot_of
from ..lock import locked
from ..task import Task


def libraries(task: Task, checks: Sequence[Path] = ()) -> list[str]:
    """The targets of the course's own build that the program is linked with.
    With no files of `checks`, it is the game to play."""
    target = "checks" if checks else "game"
    return ["learner-settings", f"learner-{task.lesson.folder.name}-{target}",
            *(f"learner-{_library(each)}" for each in checks)]


@contextmanager
def built(task: Task, source: Source, owner: Path, checks: Sequence[Path] = (),
          traced: bool = False) -> Iterator[tuple[Path, str]]:
    """The program, ours alone until we leave, and the compiler's first
    warning about what it had to compile, if any."""
    target = "checks" if checks else "game"
    options = [f"-DLESSON={task.lesson.folder.name}",
               f"-DPRIVATE_CHECKS={task.private_checks or ''}",
               f"-DTRACED={'ON' if traced else 'OFF'}"]
    set_up()
    slot = slot_of(owner)
    program = places.program(slot, target)
    if checks:  # Playing leaves them as they are, or it would configure again.
        options.append(f"-DCHECKS={';'.join(map(_library, checks))}")
    with locked(slot):
        copy_into(slot, as_built(source))
        output = ""
        if not (program.exists() and _is_configured(slot, options)):
            # Our libraries may take a while, and a typing slip need not wait.
            build("learner-settings")
            _configure(slot, options, task)
            output = _compile(slot, "game-code", task)
        build(*libraries(task, checks))
        _configure(slot, options, task)
        output += _compile(slot, target, task)
        folder = shown(task.folder) + os.sep
        yield program, diagnostics.first_warning(
            pasted(source, folder) + output, folder)


def _library(checks: Path) -> str:
    return f"paddleball_checks_{checks.stem}"


def _compile(slot: Path, target: str, task: Task) -> str:
    return run_tool(build_command(slot, target), slot, task.folder)


def _is_configured(slot: Path, options: list[str]) -> bool:
    record = slot / "lesson"
    return record.exists() and set(options) <= set(
        record.read_text("utf-8").splitlines())


def _configure(slot: Path, options: list[str], task: Task) -> None:
    """Only when the options or the main build's settings have changed."""
    settings = course_settings()
    our_settings, record = slot / "settings.cmake", slot / "lesson"
    if not our_settings.exists() or our_settings.read_bytes() != settings:
        record.unlink(missing_ok=True)
        (slot / "CMakeCache.txt").unlink(missing_ok=True)
        shutil.rmtree(slot / "CMakeFiles", ignore_errors=True)
        our_settings.write_bytes(settings)
    if _is_configured(slot, options):
        return
    record.unlink(missing_ok=True)
    run_tool(["cmake", "-C", str(our_settings), "-B", str(slot), "-S",
              str(places.ROOT / "tools/cmake/learner"), "-DCHECKS=", *options],
             slot, task.folder)
    record.write_text("\n".join(options), "utf-8")

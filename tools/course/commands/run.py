"""`run`: build one game and play it."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Optional

from curriculum import CourseError, places
from curriculum.catalogue import find_lesson
from curriculum.lessons import Lesson
from curriculum.places import COURSE, shown
from judge.building import diagnostics
from judge.building.causes import likely_cause
from judge.building.course_build import build
from judge.building.slots import BuildFailure
from judge.console import note
from judge.game import shots
from judge.kinds import kind_of
from judge.task import Task

from ..task import choose, program_of

# How a game's complaint about the display ends.
NO_DISPLAY = b"; use --headless to do without"


def run(args: argparse.Namespace) -> int:
    mine, flags = args.lesson == "mine", shots.expanded(args.flags)
    if mine or {args.exercise, args.dir, args.game} != {None}:
        task = choose(None if mine else args.lesson, args.exercise, args.dir,
                      args.game)
        return _run_theirs(task, flags)
    lesson = find_lesson(args.lesson)
    if lesson.is_prologue and flags:
        raise CourseError(f"{lesson} is plain SFML, and takes no flags")
    build(lesson.program)
    return _play(places.program(places.build(), lesson.program), flags,
                 lesson.program, _home(lesson, lesson.folder))


def _run_theirs(task: Task, flags: list[str]) -> int:
    if task.lesson.is_prologue:
        raise CourseError(f"{task} has nothing to type; see it with "
                          f"{COURSE} run {task.lesson.number}")
    code, folder = program_of(task), shown(task.folder) + os.sep
    try:
        program, warning = kind_of(task.work).build(task, code.source)
    except BuildFailure as failure:
        said = diagnostics.messages(str(failure)) + likely_cause(
            str(failure), folder, code.source)
        note(code.with_paths(said, folder, folder))
        return 1
    if warning:
        note(code.with_paths(warning, folder, folder))
    return _play(program, flags, "mine", _home(task.lesson, task.folder))


def _home(lesson: Lesson, folder: Path) -> Optional[Path]:
    """A game with its own window is started among its pictures."""
    if not lesson.has_own_window:
        return None
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise CourseError("this game opens a window of its own, and there is "
                          f"no display; {COURSE} check needs none")
    return folder if folder.is_dir() else None


def _play(program: Path, flags: list[str], name: str,
          home: Optional[Path]) -> int:
    """Plays a copy, since Windows will not relink a game that is running."""
    copy = program.with_name(f"playing-{os.getpid()}-{program.name}")
    try:
        return _play_copy(shutil.copy(program, copy), flags, name, home)
    finally:
        copy.unlink(missing_ok=True)


def _play_copy(program: Path, flags: list[str], name: str,
               home: Optional[Path]) -> int:
    status, no_display = _try_window([str(program), *flags], home)
    if no_display:
        picture = places.build() / "pictures" / f"{name}.svg"
        picture.parent.mkdir(exist_ok=True)
        note(f"Playing headless, because {no_display}.")
        status = subprocess.call(
            [str(program), *flags, "--headless", "--picture", str(picture)])
        if status == 0:
            note(f"The last frame is in {shown(picture)}")
    if status < 0:
        note(f"The game was ended by signal {-status}.")
        return 128 - status
    return status


def _try_window(command: list[str], home: Optional[Path]) -> tuple[int, str]:
    """The game's exit status, and why it has no window if it has none."""
    problem = b""
    with subprocess.Popen(command, cwd=home, stderr=subprocess.PIPE) as game:
        assert game.stderr
        try:
            for line in game.stderr:
                if line.rstrip().endswith(NO_DISPLAY):
                    problem = line.rstrip().removesuffix(NO_DISPLAY)
                else:
                    sys.stderr.buffer.write(line)
                    sys.stderr.buffer.flush()
        except KeyboardInterrupt:
            game.kill()
            raise
    return (game.returncode,
            problem.decode(errors="replace").removeprefix("error: "))

"""Builds some code as a lesson and runs its checks, for any test to import.

    verdict = check_source(edited("push-out", "game.cpp", "* dt", ""), 6)
    verdict.ok, verdict.outcome, verdict.report

`outcome` is "failed" when the code built and ran but a check refused it.
Each test process gets a build folder to itself, so tests can run side by side.
"""

import atexit
import shutil
import tempfile
from pathlib import Path

from curriculum import sources
from curriculum.catalogue import find_exercise, find_lesson
from judge import kinds
from judge.task import Task

_OWNER = Path(tempfile.mkdtemp(prefix="course-checks-"))
atexit.register(shutil.rmtree, _OWNER)


def check_source(source, lesson, exercise=None):
    """`source` maps file names to text or bytes; `lesson` is as typed."""
    task = Task(find_lesson(str(lesson)),
                find_exercise(exercise) if exercise else None, _OWNER)
    source = {name: text.encode() if isinstance(text, str) else text
              for name, text in source.items()}
    return kinds.check(task, source, _OWNER)


def check_folder(folder, lesson, exercise=None):
    return check_source(sources.read(Path(folder)), lesson, exercise)


def edited(lesson, name, old, new):
    """The lesson's source, with `old` made `new` throughout one file."""
    source = find_lesson(str(lesson)).source()
    if old.encode() not in source[name]:
        raise ValueError(f"{name} of lesson {lesson} has no {old!r}")
    source[name] = source[name].replace(old.encode(), new.encode())
    return source

"""workspace/progress.json: where the learner is, and what they have passed.

The workbench's half is docs/site/workbench/store/progress.js.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

from curriculum import CourseError, places
from curriculum.places import shown
from judge.console import note

from . import disk

NAME = "progress.json"
VERSION = 1
COUNTS = ("lesson_hints", "exercise_hints", "best", "dates")
LARGEST_COUNT = 2 ** 53 - 1  # that JavaScript can hold


class Progress:
    """Each attribute is a field of the file; the manual describes them."""

    def __init__(self) -> None:
        self.version = VERSION
        self.lesson = ""
        self.exercise = ""
        self.on_exercise = False
        self.passed: dict[str, str] = {}
        self.solved: dict[str, str] = {}
        self.lesson_hints: dict[str, int] = {}
        self.exercise_hints: dict[str, int] = {}
        self.best: dict[str, int] = {}
        self.dates: dict[str, int] = {}

    def __bytes__(self) -> bytes:
        fields = {name: value for name, value in vars(self).items()
                  if value or name not in ("best", "dates")}
        return (json.dumps(fields, indent=2) + "\n").encode()


def load() -> Progress:
    progress = read()
    if progress is None:
        note(f"{shown(_path())} is damaged, and is being ignored.")
    return progress or Progress()


@contextmanager
def editing() -> Iterator[tuple[Progress, disk.Batch]]:
    """Holds the workspace. If all goes well, the progress is saved together
    with whatever else is in the batch."""
    with disk.holding_workspace(), disk.changing() as batch:
        progress = read()
        if progress is None:
            kept = disk.back_up({NAME: _path().read_bytes()},
                                "damaged-progress")
            note(f"The damaged progress file is saved in {shown(kept)}")
            progress = Progress()
        yield progress, batch
        batch.file(_path(), bytes(progress))


def read() -> Progress | None:
    try:
        return parse(_path().read_bytes(), shown(_path()))
    except FileNotFoundError:
        return Progress()


def parse(data: bytes, name: str = NAME) -> Progress | None:
    """None if it is damaged. Fields that we do not know are kept."""
    def number(text: str) -> float:
        return int(float(text)) if float(text).is_integer() else float(text)

    def refuse(word: str) -> NoReturn:
        raise ValueError(word)

    progress = Progress()
    try:
        fields = json.loads(data, parse_float=number, parse_constant=refuse)
    except (ValueError, RecursionError):
        return None
    if not isinstance(fields, dict) or type(fields.get("version")) is not int:
        return None
    if fields["version"] > VERSION:
        raise CourseError(f"{name} was written by a newer version of the "
                          "course; update this one")
    if not all(_fits(field, fields.get(field, usual), usual)
               for field, usual in vars(progress).items()):
        return None
    vars(progress).update(fields)
    return progress


def is_folder_name(name: str) -> bool:
    """Whether every system lets a folder be called this."""
    return not re.search(r'^[. ]|[. ]$|[\0-\x1f\x7f-\x9f/\\<>:"|?*]', name)


def _path() -> Path:
    return places.workspace() / NAME


def _fits(field: str, value: Any, usual: Any) -> bool:
    if type(value) is not type(usual):
        return False
    if isinstance(value, str):
        return is_folder_name(value)
    return field not in COUNTS or all(
        type(count) is int and 0 <= count <= LARGEST_COUNT
        for count in value.values())

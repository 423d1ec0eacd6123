"""workspace/progress.json: where the learner is, and what they have passed."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Optional

from curriculum import CourseError, places
from curriculum.places import shown
from judge.console import note
from judge.lock import locked

from . import workspace

VERSION = 1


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


def load() -> Progress:
    progress = _read()
    if progress is None:
        note(f"{shown(_path())} is damaged, and is being ignored.")
    return progress or Progress()


@contextmanager
def editing() -> Iterator[Progress]:
    """Holds the workspace, and saves the progress if all goes well."""
    with locked(places.workspace()):
        progress = _read()
        if progress is None:
            kept = workspace.back_up({_path().name: _path().read_bytes()},
                                     "damaged-progress")
            note(f"The damaged progress file is saved in {shown(kept)}")
            progress = Progress()
        yield progress
        draft = _path().with_name(".progress.json")
        text = json.dumps(vars(progress), indent=2) + "\n"
        workspace.write_to_disk(draft, text.encode())
        draft.replace(_path())


def _path() -> Path:
    return places.workspace() / "progress.json"


def _read() -> Optional[Progress]:
    """None if the file is damaged. Fields that we do not know are kept."""
    progress = Progress()
    try:
        fields = json.loads(_path().read_bytes())
    except FileNotFoundError:
        return progress
    except (ValueError, RecursionError):
        return None
    if not isinstance(fields, dict) or type(fields.get("version")) is not int:
        return None
    if fields["version"] > VERSION:
        raise CourseError(f"{shown(_path())} was written by a newer version "
                          "of the course; update this one")
    if not all(_fits(name, fields.get(name, default), default)
               for name, default in vars(progress).items()):
        return None
    vars(progress).update(fields)
    return progress


def _fits(name: str, value: Any, default: Any) -> bool:
    if type(value) is not type(default):
        return False
    if name.endswith("_hints"):
        return all(type(n) is int and n >= 0 for n in value.values())
    return True

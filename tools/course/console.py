"""Talking to the user."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

COURSE = r".\course" if os.name == "nt" else "./course"


class CourseError(Exception):
    """Something for the user to put right: one message, exit status 2."""


def note(text: str) -> None:
    """Say something that is not the command's result, so not for a pipe."""
    sys.stdout.flush()
    print(text, file=sys.stderr, flush=True)


def use_color() -> bool:
    return (sys.stdout.isatty() and not os.environ.get("NO_COLOR")
            and os.environ.get("TERM") != "dumb")


def shown(path: Path) -> str:
    """A path as the user would type it from where they are."""
    try:
        return str(path.relative_to(Path.cwd()))
    except ValueError:
        return str(path)


def quoted(word: str) -> str:
    """One word of a command that the user can paste."""
    if os.name == "nt":
        return subprocess.list2cmdline([word])
    return shlex.quote(word)

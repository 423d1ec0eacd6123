"""Runs one command, and turns whatever goes wrong into one line."""

import io
import os
import sys

from curriculum import CourseError
from judge.console import note

from . import interrupts
from .arguments import parse
from .safekeeping import protect_workspace


def main(words: list[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        with interrupts.raised():
            return _run(words)
    except KeyboardInterrupt:
        interrupts.say_so()
        return interrupts.STATUS


def _run(words: list[str]) -> int:
    try:
        args = parse(words)
        status: int = args.action(args)
        protect_workspace()
        sys.stdout.flush()
        return status
    except BrokenPipeError:  # Our reader, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except CourseError as error:
        note(f"course: {error}")
    except OSError as error:
        about = f"{error.filename}: " if error.filename else ""
        note(f"course: {about}{error.strerror or error}")
    return 2

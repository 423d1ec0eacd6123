"""What each student is told."""

import re
from pathlib import Path

from judge.task import Task

from ..safekeeping import keep_earlier
from . import one_line, printable
from .marker import Mark

# In a file's name. The words are devices on Windows.
UNSAFE = re.compile(r"[^\w ,.@'-]|^[ .-]|^(?=(con|prn|aux|nul|com\d|lpt\d)\b)",
                    re.IGNORECASE)


def summary(mark: Mark, task: Task) -> str:
    rule = ("Each check that it fails costs one, and a note costs nothing."
            if task.game else
            f"The starting code does not pass {mark.total} of the checks. "
            "Each that yours does not pass costs one.")
    lines = [f"Score: {mark.score} of {mark.total}, for {task}.", rule,
             *mark.notes]
    return "".join(one_line(line) + "\n" for line in lines)


def write(path: Path, mark: Mark, task: Task) -> None:
    text = (f"{one_line(mark.name)}\n{summary(mark, task)}\n"
            f"{printable(mark.verdict.report)}\n").encode()
    if path.exists() and path.read_bytes() != text:
        keep_earlier(path)  # The instructor may have added to it.
    path.write_bytes(text)


def file_names(names: list[str]) -> list[str]:
    """One for each: safe on every system, and different in any capitals."""
    files: dict[str, str] = {}
    for name in names:
        stem = UNSAFE.sub("_", name[:60])
        file, copies = f"{stem}.txt", 1
        while file.lower() in files:
            copies += 1
            file = f"{stem} ({copies}).txt"
        files[file.lower()] = file
    return list(files.values())

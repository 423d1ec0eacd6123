"""What the course's own git repository knows."""

import os
import subprocess
from functools import cache
from pathlib import Path

from curriculum import CourseError, places, sources
from curriculum.sources import Source


def committed(folder: Path, revision: str, owns: sources.Owns) -> Source:
    """The source that a folder of the course held at that revision."""
    names = _ask(folder, "ls-tree", "-z", "--name-only", "--end-of-options",
                 revision).decode().split("\0")
    return {name: _ask(folder, "show", f"{revision}:./{name}")
            for name in names if owns(name)}


@cache
def own_folder() -> Path:
    """The course's .git folder."""
    path = _ask(places.ROOT, "rev-parse", "--absolute-git-dir")
    return Path(os.fsdecode(path.strip()))


def _ask(folder: Path, *words: str) -> bytes:
    done = subprocess.run(["git", *words], cwd=folder, capture_output=True)
    if done.returncode != 0:
        problem = done.stderr.decode(errors="replace").partition("\n")[0]
        raise CourseError(f"git: {problem.removeprefix('fatal: ')}")
    return done.stdout

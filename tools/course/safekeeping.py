"""Keeps work from being lost to `git clean`, or to a file of the same name."""

import itertools
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

from curriculum import places
from curriculum.places import shown
from judge.console import note


def protect_workspace() -> None:
    """`git clean` deletes what git ignores, unless that is a repository."""
    workspace = places.workspace()
    if (not workspace.is_dir() or (workspace / ".git").exists()
            or not workspace.is_relative_to(places.ROOT)):
        return
    with suppress(OSError):  # With no git, there is no danger either.
        # Someone who has the course's repository track it is left alone.
        if _git(places.ROOT, "check-ignore", str(workspace)):
            _git(workspace, "init")
            (workspace / ".git/info").mkdir(exist_ok=True)
            (workspace / ".git/info/exclude").write_text(".course-lock\n")


def keep_earlier(path: Path) -> None:
    """Copies marks.csv to marks.1.csv, or to the next number that is free."""
    if not (path.is_file() and path.stat().st_size):
        return
    names = (path.with_name(f"{path.stem}.{number}{path.suffix}")
             for number in itertools.count(1))
    copy = next(name for name in names if not name.exists())
    shutil.copy2(path, copy)
    note(f"The earlier {path.name} is kept as {shown(copy)}")


def _git(folder: Path, *words: str) -> bool:
    return subprocess.run(["git", *words], cwd=folder,
                          capture_output=True).returncode == 0

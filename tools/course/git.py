"""Diffing, patching and merging source, all of which git does for us."""

from __future__ import annotations

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from . import sources
from .console import CourseError, shown
from .sources import Source


def diff(old: Source, new: Source, *options: str) -> str:
    """A patch, with paths such as a/game.cpp."""
    with _scratch(a=old, b=new) as folder:
        done = _git(folder, "diff", "--no-index", "--no-prefix",
                    "--no-renames", *options, "a", "b")
    if done.returncode > 1:
        raise CourseError(f"git diff failed: {done.stderr.decode().strip()}")
    return done.stdout.decode(errors="replace")


def apply(source: Source, patch: Path) -> Source:
    with _scratch(a=source) as folder:
        if _git(folder / "a", "apply", str(patch)).returncode != 0:
            raise CourseError(f"{shown(patch)} does not fit its lesson")
        return sources.read(folder / "a")


@contextmanager
def _scratch(**folders: Source) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as name:
        for folder, source in folders.items():
            sources.write(Path(name, folder), source)
        yield Path(name).resolve()


def _git(folder: Path, *words: str) -> subprocess.CompletedProcess[bytes]:
    """Run git clear of any repository, and of the user's settings."""
    env = {name: value for name, value in os.environ.items()
           if not name.startswith("GIT_")}
    env.update(GIT_CONFIG_GLOBAL=os.devnull, GIT_CONFIG_NOSYSTEM="1",
               GIT_CEILING_DIRECTORIES=str(folder.parent))
    return subprocess.run(["git", "-c", "core.quotePath=false", *words],
                          cwd=folder, env=env, capture_output=True)

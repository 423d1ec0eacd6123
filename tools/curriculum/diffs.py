"""Diffing, patching and merging source, all of which git does for us."""

from __future__ import annotations

import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from . import CourseError, sources
from .places import shown
from .sources import Source


def patch(old: Source, new: Source, *options: str) -> str:
    """As git writes one, with paths such as a/game.cpp."""
    with _scratch(a=old, b=new) as folder:
        done = _git(folder, "diff", "--no-index", "--no-prefix",
                    "--no-renames", *options, "a", "b")
    if done.returncode > 1:
        raise CourseError(f"git diff failed: {done.stderr.decode().strip()}")
    return done.stdout.decode(errors="replace")


def changed_lines(old: Source, new: Source) -> int:
    """Those added, plus those deleted."""
    table = patch(old, new, "--numstat")
    return sum(map(int, re.findall(r"(\d+)\t", table)))


def hunks(old: str, new: str, context: int) -> list[list[str]]:
    """The changes to one file, as lines that start with " ", "-" or "+"."""
    text = patch({"file": old.encode()}, {"file": new.encode()},
                 f"--unified={context}", "--text")
    return [re.findall(r"(?m)^[ +-].*", hunk)
            for hunk in re.split(r"(?m)^@@.*\n", text)[1:]]


def marked_files(pairs: list[tuple[str, str]]) -> list[list[str]]:
    """For each old and new text, every line of both, marked as in `hunks`."""
    old, new = ({str(at): pair[side].encode() for at, pair in enumerate(pairs)}
                for side in (0, 1))
    parts = re.split(r"(?m)^diff --git a/(\d+) .*\n(?:[^@].*\n)*.*",
                     patch(old, new, "--unified=999999", "--text"))
    changed = dict(zip(map(int, parts[1::2]), parts[2::2]))
    return [re.findall(r"(?m)^[ +-].*", changed[at]) if at in changed
            else [" " + line for line in text.splitlines()]
            for at, (text, _) in enumerate(pairs)]


def apply(source: Source, file: Path) -> Source:
    with _scratch(a=source) as folder:
        if _git(folder / "a", "apply", str(file)).returncode != 0:
            raise CourseError(f"{shown(file)} does not fit its lesson")
        return sources.read(folder / "a", sources.is_in_project)


def merge(base: Source, edited: Source, later: Source, edited_label: str,
          later_label: str) -> Source:
    """`later` with the change from `base` to `edited`, conflicts marked."""
    merged = dict(later)
    for name in base.keys() | edited.keys():
        was, now, target = (each.get(name) for each in (base, edited, later))
        if was == now or (target is None and was is not None):
            continue  # No edit, or the later program has dropped this file.
        if now is None and target == was:
            del merged[name]
            continue
        if sources.is_picture(name):  # It has no lines to merge.
            if now is not None and target == was:
                merged[name] = now
            continue
        sides = {"later.h": target, "base.h": was, "edited.h": now}
        with _scratch(a={k: v or b"" for k, v in sides.items()}) as folder:
            done = _git(folder / "a", "merge-file", "--stdout", "--diff3",
                        "-L", later_label, "-L", "before the edit",
                        "-L", edited_label, *sides)
        if not 0 <= done.returncode < 128:  # Or else, how many conflicts.
            raise CourseError(f"git cannot merge {name}")
        merged[name] = done.stdout
    return merged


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

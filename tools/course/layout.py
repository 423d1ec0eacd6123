"""Where a workspace, and so its zip, has each copy of a learner's code.

The workbench's half is docs/site/workbench/store/layout.js, and
tests/course/agreed.json holds the two together.
"""

from __future__ import annotations

import os
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from curriculum import CourseError, sources
from curriculum.catalogue import all_exercises, all_lessons
from curriculum.sources import Source

from .handin.items import HIDDEN, MEGABYTE, File
from .progress import NAME, Progress, is_folder_name

MADE_BY_TOOLS = re.compile(
    r"(^|/)(build|out|cmake-build-[^/]*|CMakeFiles|_deps|vcpkg_installed"
    r"|node_modules)/|(^|/)tempCodeRunnerFile\.cpp$"
    r"|(~|\.(o|obj|out|exe|pdb|ilk|zip|tar|t?gz|t?bz2?|t?xz|7z|rar|zst))$",
    re.IGNORECASE)
# An earlier workbench packed its other lessons among the backups.
SHELVED = re.compile(r"((?:exercises|passed|solved|best|left|games)/"
                     r"|backups/workbench-)([^/]+)/(.*)", re.DOTALL)
LARGEST_FILE = 8 * MEGABYTE  # unless it is part of a program
EARLIEST = 946_684_800_000  # the year 2000: a zip with no dates gives 1980
UNTOUCHED = 0  # the date of our starting code, which is nobody's work


class Copy(NamedTuple):
    place: str  # in the workspace: "" for its top, or such as left/SLUG
    folder: str  # what it is a copy of: lessons/SLUG for both of those
    files: Source
    date: int


def split(path: str) -> tuple[str, str] | None:
    """The place of its copy and its path in that, if it is the learner's."""
    shelved = SHELVED.fullmatch(path)
    shelf, owner, name = shelved.groups() if shelved else ("", "", path)
    if (name.startswith("backups/") or MADE_BY_TOOLS.search(name)
            or not is_folder_name(owner)):
        return None
    return shelf + owner, name


def listing(folder: Path) -> tuple[dict[str, File], list[str]]:
    """The learner's files in a workspace, and what else is worth a word."""
    entries, left_out, inner = {}, [], [""] if folder.is_dir() else []
    for prefix in inner:
        for name in sorted(os.listdir(folder / prefix)):
            path = folder / prefix / name
            name = prefix + name + "/" * path.is_dir()
            if HIDDEN.fullmatch(path.name) or name == NAME:
                continue
            is_loop = path.is_symlink() and Path(os.path.realpath(path)) in (
                path.parent.resolve() / path.name).parents
            if path.is_dir() and not is_loop and (
                    name == "backups/" or split(name)):
                inner.append(name)
            elif path.is_file() and split(name):
                about = path.stat()
                entries[name] = File(about.st_size, path.read_bytes,
                                     about.st_mtime_ns // 1_000_000)
            elif not name.startswith("backups/"):
                left_out.append(name)
    return entries, left_out


def is_bulky(name: str, entry: File) -> bool:
    return entry.size > LARGEST_FILE and not sources.is_in_project(name)


def copies_in(entries: dict[str, File], progress: Progress,
              known: dict[str, int] | None = None) -> list[Copy]:
    """With the one at the top last. `known` has more dates, by digest."""
    by_place: dict[str, dict[str, File]] = {}
    for path, entry in entries.items():
        if (found := split(path)) and not is_bulky(path, entry):
            by_place.setdefault(found[0], {})[found[1]] = entry
    dates, copies = {**(known or {}), **progress.dates}, []
    for place in sorted(by_place, key=lambda place: (not place, place)):
        files = {name: each.read() for name, each in by_place[place].items()}
        folder = re.sub("^(left/|backups/workbench-)", "lessons/",
                        place or f"left/{progress.lesson}")
        date = dates.get(sources.digest(files))
        if files == _starter_of(folder):
            date = UNTOUCHED
        elif date is None:
            date = _date_of(by_place[place].values(), progress)
        copies.append(Copy(place, folder, files, date))
    return copies


def place_of(folder: str, lesson: str) -> str:
    """`lesson` is the one that the learner is on."""
    return ("" if folder == f"lessons/{lesson}"
            else re.sub("^lessons/", "left/", folder))


def is_spare(copy: Copy, others: Iterable[Copy]) -> bool:
    """Whether the code that passed says all that this copy does."""
    shelf, _, name = copy.folder.partition("/")
    kept = re.sub("^passed/exercise-", "solved/", f"passed/{name}")
    return any(each.folder == kept and (
        shelf == "best" or shelf == "lessons" and bool(copy.place)
        and each.files == copy.files) for each in others)


def _starter_of(folder: str) -> Source | None:
    shelf, _, name = folder.partition("/")
    if shelf == "exercises":
        with suppress(OSError, CourseError):  # A bug hunt's needs git.
            return next((each.starter() for each in all_exercises()
                         if each.name == name), None)
    return next((each.starter() for each in all_lessons()
                 if shelf == "lessons" and each.slug == name), None)


def _date_of(entries: Iterable[File], progress: Progress) -> int:
    """Code that progress.json has not dated came after all that it has."""
    saved, now = max(each.date for each in entries), int(time.time() * 1000)
    return max([min(saved, now) if saved > EARLIEST else now,
                *(date + 1 for date in progress.dates.values())])

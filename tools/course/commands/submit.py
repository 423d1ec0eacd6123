"""`submit`: pack the workspace in one zip, to hand in."""

import argparse
import copy
from pathlib import Path

from curriculum import CourseError, places, sources
from curriculum.catalogue import all_lessons
from curriculum.places import COURSE, shown
from judge.console import note

from .. import disk, layout, progress
from ..handin.items import MEGABYTE
from ..layout import Copy
from ..progress import Progress
from ..zips import packed

NAME = "paddleball-workspace.zip"
LARGEST_FOR_WORKBENCH = 32 * MEGABYTE
SHELVES = {"passed": "the code that passed the lessons",
           "left": "the code that you left in the lessons",
           "solved": "the code that solved the exercises",
           "exercises": "your latest code for the exercises",
           "best": "your best attempt at", "games": "your own games"}


def submit(args: argparse.Namespace) -> int:
    path: Path = args.file
    if not any(map(sources.is_code, layout.listing(places.workspace())[0])):
        raise CourseError(f"there is no code in {shown(places.workspace())}; "
                          f"begin with {COURSE} start 1")
    with disk.holding_workspace(), disk.changing() as batch:
        now = progress.load()
        entries, left_out = layout.listing(places.workspace())
        copies = _to_pack(layout.copies_in(entries, now))
        files = _files(copies, now)
        data = packed(files)
        if path.exists() and path.read_bytes() != data:
            kept = disk.back_up({path.name: path.read_bytes()}, "zip")
            print(f"The earlier {path.name} is saved in {shown(kept)}")
        batch.file(path, data)
    print(f"Hand in {path}. It holds:")
    _describe(copies, now)
    left_out += [f"{name} (over {layout.LARGEST_FILE // MEGABYTE} MB)"
                 for name in entries if layout.is_bulky(name, entries[name])]
    print("Left out: " + ", ".join([*left_out, "backups and hidden files"]))
    if sum(map(len, files.values())) > LARGEST_FOR_WORKBENCH:
        note("It is too large for the workbench to open.")
    _warn_of_lost_passes(copies, now)
    return 0


def _to_pack(found: list[Copy]) -> list[Copy]:
    """What an earlier workbench put among the backups is a lesson that was
    left, unless that has a newer copy."""
    copies = [each._replace(place=layout.place_of(each.folder, ""))
              if each.place.startswith("backups/") else each for each in found
              if not each.place.startswith("backups/") or all(
                  other is each or other.date < each.date
                  for other in found if other.folder == each.folder)]
    by_place = {each.place: each
                for each in sorted(copies, key=lambda each: each.date)}
    return [each for each in by_place.values()
            if not layout.is_spare(each, found)]


def _files(copies: list[Copy], now: Progress) -> sources.Source:
    record = copy.copy(now)
    record.dates = {digest: date for date, digest in sorted(
        (each.date, sources.digest(each.files)) for each in copies)}
    return {progress.NAME: bytes(record),
            **{f"{each.place}/{name}".lstrip("/"): text
               for each in copies for name, text in each.files.items()}}


def _describe(copies: list[Copy], now: Progress) -> None:
    numbers = {each.slug: each.number for each in all_lessons()}
    for top in (each for each in copies if not each.place):
        names = sorted(top.files)
        more = f" and {len(names) - 12} more" if len(names) > 12 else ""
        lesson = (f", for lesson {numbers[now.lesson]}"
                  if now.lesson in numbers else "")
        print(f"  your code as it is now{lesson}: "
              f"{', '.join(names[:12])}{more}")
    for shelf, title in SHELVES.items():
        names = sorted(each.place.partition("/")[2] for each in copies
                       if each.place.startswith(f"{shelf}/"))
        if names and shelf == "games":  # One may be called after a lesson.
            print(f"  {title}: {', '.join(names)}")
        elif names:
            print(f"  {title}: " + ", ".join(
                [*(str(numbers[slug]) for slug in numbers if slug in names),
                 *(name for name in names if name not in numbers)]))


def _warn_of_lost_passes(copies: list[Copy], now: Progress) -> None:
    """An earlier release kept no copy, or an empty one on a full disk."""
    whole = {each.place for each in copies if all(
        text for name, text in each.files.items() if sources.is_unit(name))}
    if lost := [str(each.number) for each in all_lessons()
                if each.slug in now.passed
                and f"passed/{each.slug}" not in whole]:
        print(f"No code was kept when you passed {', '.join(lost)}, or not "
              f"all of it. If yours still passes one, {COURSE} check LESSON "
              "keeps it.")

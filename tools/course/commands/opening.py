"""`open`: add the work in a zip to the workspace."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from curriculum import CourseError, places, sources
from curriculum.catalogue import all_lessons
from curriculum.places import shown

from .. import disk, layout, progress
from ..handin import Unusable
from ..handin.archives import opened
from ..handin.items import (DEEPEST_FOLDER, Allowance, File, Folder, holding,
                            on_disk, visible)
from ..layout import Copy
from ..merge import Merged, Work, merge
from ..progress import Progress


def open_zip(args: argparse.Namespace) -> int:
    try:
        theirs, entries, left_out = _read(args.file)
        with progress.editing() as (now, batch):
            # Code whose lesson is not known is taken to be for the other's.
            theirs.lesson = theirs.lesson or now.lesson
            now.lesson = now.lesson or theirs.lesson
            if not now.lesson and not all(
                    name.startswith("games/") for name in [
                        *entries, *layout.listing(places.workspace())[0]]):
                raise Unusable("it does not say which lesson it is for, so "
                               "start that one first")
            held = layout.copies_in(layout.listing(places.workspace())[0], now)
            new = layout.copies_in(entries, theirs, now.dates)
            merged = merge(Work(now, held), Work(theirs, new))
            _back_up(merged.lost, held)
            _store(batch, merged, held)
            vars(now).update(vars(merged.progress))
            now.dates.update({sources.digest(each.files): each.date
                              for each in held + new})
    except Unusable as error:
        raise CourseError(f"{args.file} was refused: {error}") from None
    print(f"Opened {args.file}." + bool(now.lesson)
          * f" You are on {_title(f'lessons/{now.lesson}')}.")
    if left_out:
        print(f"Left out: {', '.join(left_out[:12])}"
              + " and more" * (len(left_out) > 12))
    return 0


def _read(path: Path) -> tuple[Progress, dict[str, File], list[str]]:
    """Its progress, the learner's files in it, and the others' names."""
    allowance = Allowance()

    def inside(folder: Folder, prefix: str) -> Iterator[tuple[str, File]]:
        if prefix.count("/") > DEEPEST_FOLDER:
            raise Unusable(f"its folders are over {DEEPEST_FOLDER} deep")
        for name, item in visible(folder).items():
            if isinstance(item, Folder):
                yield from inside(item, f"{prefix}{name}/")
            else:
                yield prefix + name, item

    files = dict(inside(
        opened(path.name, on_disk(path), holding({}), allowance), ""))
    record = min((name for name in files
                  if name.rpartition("/")[2] == progress.NAME),
                 key=lambda name: name.count("/"), default=None)
    if not record:
        raise Unusable(f"it has no {progress.NAME}, so it is no workspace")
    theirs = progress.parse(allowance.read(files.pop(record)),
                            f"the {progress.NAME} in {path}")
    if not theirs:
        raise Unusable(f"its {progress.NAME} is damaged")
    top, entries, left_out = record.removesuffix(progress.NAME), {}, []
    for name, file in files.items():
        inner = name.removeprefix(top)
        if (name.startswith(top) and layout.split(inner)
                and not layout.is_bulky(inner, file)
                and all(map(progress.is_folder_name, inner.split("/")))):
            allowance.spend(size=file.size)
            entries[inner] = file
        elif not inner.startswith("backups/"):
            left_out.append(name)
    return theirs, entries, left_out


def _back_up(lost: list[Copy], held: list[Copy]) -> None:
    for copy in lost:
        kept = shown(disk.back_up(copy.files, copy.folder.replace("/", "-")))
        if any(each.files is copy.files for each in held):
            print(f"There is newer code for {_title(copy.folder)}. Your "
                  f"earlier code is saved in {kept}", flush=True)
        else:
            print(f"It has older code for {_title(copy.folder)}. The newer "
                  f"stays, and the older is saved in {kept}", flush=True)


def _store(batch: disk.Batch, merged: Merged, held: list[Copy]) -> None:
    old = {each.place: each.files for each in held
           if not each.place.startswith("backups/")}
    placed = [each._replace(place=layout.place_of(folder,
                                                  merged.progress.lesson))
              for folder, each in merged.winners.items()]
    new = {each.place: each for each in placed
           if each.place in old or not layout.is_spare(each, placed)}
    for place in sorted(old.keys() | new.keys()):
        folder = places.workspace() / place
        files = new[place].files if place in new else {}
        if files == old.get(place):
            continue
        if files and place and not place.startswith(("exercises/", "games/")):
            batch.folder(folder, files, new[place].date)
        else:  # It may hold a build, or a repository.
            batch.exchange(folder, old.get(place, {}), files)


def _title(folder: str) -> str:
    shelf, _, name = folder.partition("/")
    if shelf == "games":
        return f"the game {name}"
    return next((str(each) for each in all_lessons() if each.slug == name),
                name)

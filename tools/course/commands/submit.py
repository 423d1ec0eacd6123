"""`submit`: pack the workspace in one zip, to hand in."""

import argparse
import json
from pathlib import Path

from curriculum import CourseError, places
from curriculum.catalogue import all_lessons
from curriculum.places import COURSE, shown
from judge.console import note
from judge.kinds import GAME, kind_of

from .. import progress, workspace
from ..handin import Unusable
from ..handin.search import read_folder
from ..handin.shelves import WORKSPACE_FOLDERS
from ..zips import packed

NAME = "paddleball-workspace.zip"


def submit(args: argparse.Namespace) -> int:
    path: Path = args.file
    now = progress.load()
    files = _code(now)
    if not files:
        raise CourseError(f"there is no code in {shown(places.workspace())}; "
                          f"begin with {COURSE} start 1")
    files["progress.json"] = (json.dumps(vars(now), indent=2) + "\n").encode()
    data = packed(files)
    if path.exists() and path.read_bytes() != data:
        kept = workspace.back_up({path.name: path.read_bytes()}, "zip")
        print(f"The earlier {path.name} is saved in {shown(kept)}")
    path.write_bytes(data)
    print(f"Hand in {path}. It holds:")
    _describe({name.rpartition("/")[0] for name in files}, now)
    return 0


def _code(now: progress.Progress) -> dict[str, bytes]:
    top, files = places.workspace(), {}
    kinds = {name: kind_of(each) for each in all_lessons() for name in
             (each.slug, *(exercise.name for exercise in each.exercises()))}
    for folder in [top, *(each for shelf in sorted(WORKSPACE_FOLDERS)
                          for each in sorted(top.glob(f"{shelf}/[!.]*")))]:
        try:
            name = now.lesson if folder == top else folder.name
            program = read_folder(folder, kinds.get(name, GAME).owns)
        except Unusable as error:
            raise CourseError(f"{shown(folder)}: {error}") from None
        for remark in program.notes:
            note(f"{shown(folder)}: {remark}")
        files.update({(folder / name).relative_to(top).as_posix(): text
                      for name, text in program.source.items()})
    return files


def _describe(folders: set[str], now: progress.Progress) -> None:
    def on(shelf: str) -> list[str]:
        return sorted(folder.partition("/")[2] for folder in folders
                      if folder.startswith(f"{shelf}/"))

    def numbers(slugs: list[str]) -> list[str]:
        return [str(each.number) for each in all_lessons()
                if each.slug in slugs]

    print("  your code as it is now")
    for title, names in [
            ("the code that passed the lessons", numbers(on("passed"))),
            ("the code that solved the exercises", on("solved")),
            ("your latest code for the exercises", on("exercises"))]:
        if names:
            print(f"  {title}: {', '.join(names)}")
    if lost := numbers([slug for slug in now.passed
                        if slug not in on("passed")]):
        print(f"No code was kept when you passed {', '.join(lost)}. If yours "
              f"still passes one, {COURSE} check LESSON keeps it.")

"""`export`: turn the learner's code into a project that stands alone."""

import argparse
import json
from hashlib import sha256
from pathlib import Path

from curriculum import CourseError, places, sources
from curriculum.places import shown
from judge.console import quoted
from judge.kinds import kind_of
from judge.task import Task

from .. import disk, workspace
from ..manual import files_matching, with_manual
from ..task import choose, program_of

# What a game needs of the course, which goes in a folder of its own.
LIBRARY = ["CMakeLists.txt", "LICENSE", "tools/cmake/Settings.cmake",
           "tools/cmake/Dependencies.cmake", "common/**/*pp",
           "common/**/CMakeLists.txt"]
RECORD = "paddleball/exported.json"  # a digest of each file that we wrote


def export(args: argparse.Namespace) -> int:
    task = choose(None, args.exercise, game=args.game)
    if task.lesson.is_prologue:
        raise CourseError(f"{task} has no code of yours to export")
    folder = Path(args.dir).expanduser().resolve()
    if folder.is_relative_to(places.workspace()):
        raise CourseError("export to a folder outside the workspace")
    files = _project(task)
    files[RECORD] = json.dumps(_digests(files), indent=1).encode()
    with disk.changing() as batch:  # The record goes last.
        batch.exchange(folder, _earlier_export(folder, files), files)
    print(f"Your game is in {shown(folder)}, and needs nothing of the course's"
          f".\n  cd {quoted(shown(folder))}\n  cmake -B build\n"
          "  cmake --build build\nIts README.md says the rest.")
    return 0


def _project(task: Task) -> sources.Source:
    source = kind_of(task.work).export(task, program_of(task).source)
    files = {".gitignore": b"/build/\n"}
    for name, content in with_manual(files_matching(LIBRARY)).items():
        files[f"paddleball/{name}"] = content
    return {**workspace.levels_in(task.folder), **files, **source}


def _earlier_export(folder: Path, files: sources.Source) -> dict[str, str]:
    """The files that we may replace. Nothing else there is ever touched.
    An export that was cut short has left only files that we would write."""
    try:
        ours = dict(json.loads((folder / RECORD).read_bytes()))
    except (OSError, ValueError, TypeError):
        ours = {}
    expected = {folder / name for name in files}
    expected |= set(map(disk.draft_of, expected))
    if folder.is_file() or not ours and any(
            path not in expected and not path.is_dir()
            for path in folder.rglob("*")):
        raise _occupied(folder)
    there = _digests({name: (folder / name).read_bytes()
                      for name in {*ours, *files} - {RECORD}
                      if (folder / name).is_file()})
    new = _digests(files)
    for name in sorted(there):
        if there[name] not in (ours.get(name), new.get(name)):
            raise _occupied(folder) if not ours else CourseError(
                f"{shown(folder / name)} has changed since the last export; "
                "export to a new folder")
    return there


def _occupied(folder: Path) -> CourseError:
    return CourseError(f"{shown(folder)} holds something else; export to a "
                       "new folder, or an empty one")


def _digests(files: sources.Source) -> dict[str, str]:
    return {name: sha256(files[name]).hexdigest() for name in sorted(files)}

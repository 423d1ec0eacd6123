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

from ..manual import files_matching, with_manual
from ..task import choose, program_of

# What a game needs of the course, which goes in a folder of its own.
LIBRARY = ["CMakeLists.txt", "LICENSE", "tools/cmake/Settings.cmake",
           "tools/cmake/Dependencies.cmake", "common/**/*pp",
           "common/**/CMakeLists.txt"]
RECORD = "paddleball/exported.json"  # a digest of each file that we wrote


def export(args: argparse.Namespace) -> int:
    task = choose(None, args.exercise)
    if task.lesson.is_prologue:
        raise CourseError(f"{task} has no code of yours to export")
    folder = Path(args.dir).resolve()
    if folder.is_relative_to(places.workspace()):
        raise CourseError("export to a folder outside the workspace")
    files = _project(task)
    files[RECORD] = json.dumps(_digests(files), indent=1).encode()
    for name in _earlier_export(folder, files).keys() - files.keys():
        (folder / name).unlink(missing_ok=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    print(f"Your game is in {shown(folder)}, and needs nothing of the course's"
          f".\n  cd {quoted(shown(folder))}\n  cmake -B build\n"
          "  cmake --build build\nIts README.md says the rest.")
    return 0


def _project(task: Task) -> sources.Source:
    source = kind_of(task.work).export(task, program_of(task).source)
    files = {".gitignore": b"/build/\n"}
    for name, content in with_manual(files_matching(LIBRARY)).items():
        files[f"paddleball/{name}"] = content
    levels = {path.name: path.read_bytes() for path in
              task.folder.glob("*.txt") if path.name not in files}
    return {**files, **levels, **source}


def _earlier_export(folder: Path, files: sources.Source) -> dict[str, str]:
    """The files that we may replace. Nothing else there is ever touched."""
    if not folder.exists() or folder.is_dir() and not any(folder.iterdir()):
        return {}
    try:
        ours = dict(json.loads((folder / RECORD).read_bytes()))
    except (OSError, ValueError, TypeError):
        raise CourseError(f"{shown(folder)} holds something else; export to "
                          "a new folder, or an empty one") from None
    there = _digests({name: (folder / name).read_bytes()
                      for name in {*ours, *files} - {RECORD}
                      if (folder / name).is_file()})
    for name in sorted(there):
        if there[name] != ours.get(name):
            raise CourseError(f"{shown(folder / name)} has changed since the "
                              "last export; export to a new folder")
    return there


def _digests(files: sources.Source) -> dict[str, str]:
    return {name: sha256(files[name]).hexdigest() for name in sorted(files)}

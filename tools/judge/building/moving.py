"""Mends a build folder that was copied or moved, with or without the course.

CMake writes absolute paths, so a copy would go on building the original.
"""

import os
import re
import shutil
from pathlib import Path

from curriculum import CourseError, places
from curriculum.places import shown

from ..console import note


def mend_if_moved(folder: Path) -> None:
    """Keeps the settings in its cache, and has it configured afresh."""
    cache = folder / "CMakeCache.txt"
    text = os.fsdecode(cache.read_bytes()) if cache.exists() else ""
    old_folder = _entry(text, "CMAKE_CACHEFILE_DIR")
    old_root = _entry(text, "CMAKE_HOME_DIRECTORY")
    if not (old_folder and old_root):
        return
    if _is(old_folder, folder):
        if _is(old_root, places.ROOT):
            return
        if Path(old_root, "CMakeLists.txt").exists():
            raise CourseError(f"{shown(folder)} is the build of {old_root}; "
                              "set PADDLEBALL_BUILD to another folder")
    note("The course has been copied or moved, so it will be built again.")
    (folder / "cmake_install.cmake").unlink(missing_ok=True)
    # Builds inside this one, and each target's list of the files that it read.
    inner = [each.parent for each in folder.glob("*/**/CMakeCache.txt")]
    for stale in [*inner, *folder.glob("**/CMakeFiles/*.dir")]:
        shutil.rmtree(stale, ignore_errors=True)
    # CMake finds again whatever was in the old place.
    text = "".join(line for line in text.splitlines(keepends=True)
                   if not line.startswith("//")  # It describes the next.
                   and old_root not in line and old_folder not in line)
    # Last, and in one step, so that an interrupted mend is done again.
    draft = cache.with_suffix(".new")
    draft.write_bytes(os.fsencode(text))
    draft.replace(cache)


def _entry(cache: str, name: str) -> str:
    found = re.search(rf"(?m)^{name}:INTERNAL=([^\r\n]*)", cache)
    return found[1] if found else ""


def _is(recorded: str, path: Path) -> bool:
    return os.path.exists(recorded) and path.samefile(recorded)

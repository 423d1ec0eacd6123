"""Builds a learner's code with a CMakeLists.txt that comes with it."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from curriculum import places, sources
from curriculum.places import shown

from ..building.copies import as_built
from ..building.course_build import build, build_command, set_up
from ..building.slots import (BuildFailure, copy_into, course_settings,
                              run_tool, slot_of)
from ..lock import locked
from ..task import Task

GAME = "pong"  # the target that the lessons ask for

# Objects, and the logs by which the build tool knows what each was made from.
REUSABLE = re.compile(r".*\.(o|obj)|\.ninja_(log|deps)")


def libraries(task: Task, target: str) -> list[str]:
    """What the course's own build must make, for "game" or for "checks"."""
    return ["learner-settings", f"learner-{task.lesson.folder.name}-{target}"]


@contextmanager
def own_slot(task: Task, owner: Path, target: str) -> Iterator[Path]:
    """A folder to build in, ours alone until we leave."""
    set_up()
    slot = slot_of(owner)
    with locked(slot):
        build(*libraries(task, target))
        yield slot


class Build:
    """A copy of the source, configured as the course's own build is."""

    def __init__(self, task: Task, source: sources.Source,
                 place: Path) -> None:
        self.task, self.place, self.folder = task, place, place / "build"
        copy_into(place, as_built(source, has_own_search=True))
        settings, record = course_settings(), place / "configured"
        # All that CMake may have read: everything but what the C++ says.
        description = sources.digest({"": settings, **{
            name: b"" if sources.is_code(name) else text
            for name, text in source.items()}})
        if not record.exists() or record.read_text() != description:
            record.unlink(missing_ok=True)
            self._configure_afresh(settings)
            record.write_text(description)

    def build(self, *targets: str) -> None:
        """With no target, this builds everything."""
        self._run(build_command(self.folder, *targets))

    def program(self, name: str = GAME) -> Path:
        self.build(name)
        if found := self.files(name) + self.files(f"{name}.exe"):
            return found[0]
        raise BuildFailure(f"error: the target {name} should make a program "
                           "of that name")

    def files(self, pattern: str) -> list[Path]:
        return sorted(path for path in self.folder.rglob(pattern)
                      if path.is_file())

    def _configure_afresh(self, settings: bytes) -> None:
        """CMake would keep an option's old value, and whatever it made for
        lines that have gone. They might even be another student's."""
        for path in self.files("*"):
            if not REUSABLE.fullmatch(path.name):
                path.unlink()
        script = self.place / "settings.cmake"
        script.write_bytes(settings)
        self._run([
            "cmake", "-C", str(script), "-S", str(self.place / "source"),
            "-B", str(self.folder), "--no-warn-unused-cli", "-Wno-dev",
            f"-Dpaddleball_DIR={places.build()}",
            # Optimising takes longer. With no type at all, vcpkg would pick
            # its debug libraries, which do not link with the course's.
            "-DCMAKE_BUILD_TYPE=Release",
            *([] if os.name == "nt" else ["-DCMAKE_CXX_FLAGS_RELEASE="]),
            "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
            "-DCMAKE_INSTALL_RPATH_USE_LINK_PATH=ON"])

    def _run(self, command: list[str]) -> None:
        try:
            run_tool(command, self.place, self.task.folder)
        except BuildFailure as failure:
            raise BuildFailure(_as_a_compiler_says_it(
                str(failure), shown(self.task.folder))) from None


def _as_a_compiler_says_it(output: str, folder: str) -> str:
    """CMake's first error and no more, in the form that diagnostics reads."""
    found = re.search(r"(?m)^CMake Error(?: at| in)? ?([^ :\n]*(?::\d+)?)(.*)"
                      r"((?:\n(?: .*)?)*)", output)
    if not found:
        return output
    lines = [line for line in found[3].splitlines() if line.strip()]
    where = f"{folder}{os.sep}{found[1]}: " if found[1] else ""
    return "\n".join(["", f"{where}error: {found[2].strip(' :()')}", *lines])

"""Builds a learner's game for a page, beside the site's own modules."""

from curriculum import CourseError, places
from curriculum.sources import Source

from ..building.copies import as_built
from ..building.course_build import build_command, quietly
from ..building.slots import copy_into, run_tool
from ..console import note
from ..lock import locked
from ..task import Task
from .toolchain import PAGE_COMPILER, configure, unpack_libraries


def module_of(task: Task, source: Source) -> bytes:
    """Raises BuildFailure."""
    if not PAGE_COMPILER.is_dir():
        raise CourseError("a page needs the C++ library for WebAssembly. Run "
                          "`npm ci --prefix docs/site` in the course's folder")
    folder = places.build() / "docs/wasm"
    slot = folder / "shared"
    with locked(folder.parent):
        if not (folder / "CMakeCache.txt").exists():
            note("Building the library for the web. Only the first time is "
                 "slow.")
        unpack_libraries(folder)  # which may clear the folder
        copy_into(slot, as_built(source))
        configure(folder, "cmake")
        quietly(build_command(folder, "shared-libraries"))
        run_tool(build_command(folder, "shared-game"), slot, task.folder)
        return (folder / "bin/shared-game.wasm").read_bytes()

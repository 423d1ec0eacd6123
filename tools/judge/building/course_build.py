"""Builds the course's own targets with CMake, quietly."""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from curriculum import CourseError, places
from curriculum.places import shown

from ..console import note
from ..limits import stop
from ..lock import locked
from .moving import mend_if_moved

# Ninja's [3/40], or Make's [  7%].
STEP = re.compile(r"\[ *(\d+)(?:/(\d+)|%)\]")

_shared: set[str] = set()  # See shared_out.


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def jobs() -> int:
    """How many compilers may run at once."""
    asked = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", "")
    return int(asked) if asked.isdecimal() and int(asked) else cores()


@contextmanager
def shared_out(*targets: str) -> Iterator[None]:
    """Builds these for several threads, which then get one core each, and
    need not queue to learn that there is nothing left to build."""
    if targets:
        build(*targets)
    _shared.update(targets)
    try:
        yield
    finally:
        _shared.clear()


def build_command(folder: os.PathLike[str], *targets: str) -> list[str]:
    """With no target, this builds everything."""
    return ["cmake", "--build", os.fspath(folder), "--config", "Release",
            "--parallel", str(1 if _shared else jobs()),
            *(["--target", *targets] if targets else [])]


def build(*targets: str) -> None:
    if targets and _shared.issuperset(targets):
        return
    set_up()
    with locked(places.build()):
        quietly(build_command(places.build(), *targets))


def set_up() -> None:
    folder = places.build()
    with locked(folder):
        mend_if_moved(folder)
        # Unlike the cache, this is there only once configuring has worked.
        if not (folder / "cmake_install.cmake").exists():
            note(f"Setting up {shown(folder)}. The first build is the slow "
                 "one.")
            if "'" in f"{places.ROOT}{folder}":
                note("Ninja 1.11 misreads a path with an apostrophe. If every "
                     "build is that slow,\nmove the course to a path without.")
            quietly(["cmake", "-S", str(places.ROOT), "-B", str(folder),
                     *_first_settings(folder)])


def _first_settings(folder: Path) -> list[str]:
    settings: list[str] = []
    if (folder / "CMakeCache.txt").exists():
        return settings
    if shutil.which("ninja") and not os.environ.get("CMAKE_GENERATOR"):
        settings += ["-G", "Ninja"]
    if os.name == "nt" and (vcpkg := os.environ.get("VCPKG_ROOT")):
        settings += ["--toolchain",
                     f"{vcpkg}/scripts/buildsystems/vcpkg.cmake"]
    return settings


def quietly(command: list[str]) -> None:
    """Show how far a long build has got, and its output only if it fails."""
    log = []
    meter = _Meter()
    with subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT, encoding="utf-8", errors="replace",
            env={**os.environ, "NINJA_STATUS": "[%f/%t] "}) as process:
        assert process.stdout
        try:
            for line in process.stdout:
                if step := STEP.match(line):
                    meter.show(int(step[1]), int(step[2] or 100))
                else:
                    log.append(line)
        except KeyboardInterrupt:
            stop(process)  # It must not outlive our lock.
            raise
    meter.clear()
    if process.returncode != 0:
        note("".join(log).rstrip())
        raise CourseError(f"the build in {shown(places.build())} failed")


class _Meter:
    """One line that counts in a terminal; a line every 10 s in a log."""

    def __init__(self) -> None:
        self.due = time.monotonic() + 10

    def show(self, done: int, total: int) -> None:
        text = f"Building: {done} of {total}"
        if total <= 5:
            return
        if sys.stderr.isatty():
            print(f"\r{text:30}", end="", file=sys.stderr, flush=True)
        elif time.monotonic() >= self.due:
            note(text)
            self.due = time.monotonic() + 10

    def clear(self) -> None:
        if sys.stderr.isatty():
            print(f"\r{'':30}\r", end="", file=sys.stderr, flush=True)

"""`test` and `docs`: the whole project, by way of CMake."""

import argparse
import shutil
import subprocess

from .. import places
from ..build import build, cores
from ..console import CourseError, note


def test(args: argparse.Namespace) -> int:
    build()
    return subprocess.call(
        ["ctest", "--test-dir", str(places.build()), "--build-config",
         "Release", "--output-on-failure", "--no-tests=error", "--parallel",
         str(cores()), *args.flags])


def docs(_: argparse.Namespace) -> int:
    if not shutil.which("em++"):
        note("To play the games on the site's pages, install emscripten too. "
             "It is large, and optional.")
    build("docs")
    index = places.ROOT / "build" / "site" / "index.html"
    if not index.exists():
        raise CourseError(f"the build did not write {index}")
    print(index)
    return 0

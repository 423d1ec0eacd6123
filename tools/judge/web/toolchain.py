"""Finds the tools that make WebAssembly, and runs docs/site/wasm's build."""

from __future__ import annotations

import re
import shlex
import shutil
import subprocess
import tarfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

from curriculum import CourseError
from curriculum.places import ROOT

ASSETS = ROOT / "docs/site"
OLDEST_CLANG = 19  # that can read the C++ library's headers
PAGE_COMPILER = ASSETS / "node_modules/@yowasp/clang/gen"

# Most of the archive is for other processors and other standards.
WANTED = re.compile(
    r"include/(c\+\+/v1/(?!__cxx03)|wasm32-wasip1/|(__)?std\w+\.h"
    r"|(limits|float|inttypes)\.h)"
    r"|lib/.*/(crt1-command\.o|lib(c|c\+\+|c\+\+abi|clang_rt\.builtins)\.a)")


class Clang(NamedTuple):
    compiler: str
    linker: str


def run(*command: str | Path, quiet: bool = True) -> str:
    done = subprocess.run(command, text=True, capture_output=quiet)
    if done.returncode != 0:
        said = f"\n{done.stdout}{done.stderr}".rstrip() if quiet else ""
        raise CourseError(f"{shlex.join(map(str, command))} failed{said}")
    return done.stdout or ""


@cache
def find_clang() -> Clang | None:
    """Debian numbers its programs, and Homebrew keeps them off the path."""
    names = [f"clang++-{number}" for number in range(OLDEST_CLANG, 30)]
    names += [f"{prefix}clang++" for prefix in (
        "", "/opt/homebrew/opt/llvm/bin/", "/usr/local/opt/llvm/bin/")]
    for name in names:
        if not (compiler := shutil.which(name)):
            continue
        version = run(compiler, "-dumpversion").partition(".")[0]
        linker = shutil.which(f"wasm-ld-{version}") or shutil.which("wasm-ld")
        if (int(version) >= OLDEST_CLANG and linker
                and "wasm32" in run(compiler, "-print-targets")):
            return Clang(compiler, linker)
    return None


def is_stale(made: Path, *sources: Path) -> bool:
    return not made.exists() or any(
        source.stat().st_mtime > made.stat().st_mtime for source in sources)


def unpack_libraries(folder: Path) -> Path:
    """The C and C++ libraries, headers and all, of the page's compiler."""
    root, record = folder / "usr", folder / "usr.version"
    version = (PAGE_COMPILER.parent / "package.json").read_bytes()
    if record.exists() and record.read_bytes() == version:
        return root
    shutil.rmtree(folder, ignore_errors=True)  # It was built with others.
    with tarfile.open(PAGE_COMPILER / "llvm-resources.tar") as archive:
        for member in archive:
            if WANTED.match(member.name) and (
                    file := archive.extractfile(member)):
                (root / member.name).parent.mkdir(parents=True, exist_ok=True)
                (root / member.name).write_bytes(file.read())
    record.write_bytes(version)
    return root


def configure(folder: Path, cmake: str) -> None:
    """Doing so every time finds any source that is new since the last."""
    if not (clang := find_clang()):
        raise CourseError(f"WebAssembly needs Clang {OLDEST_CLANG} or newer")
    root = unpack_libraries(folder)
    first_time = [] if (folder / "CMakeCache.txt").exists() else [
        *(["-G", "Ninja"] if shutil.which("ninja") else []),
        f"--toolchain={ASSETS / 'wasm/toolchain.cmake'}",
        f"-DCMAKE_CXX_COMPILER={clang.compiler}",
        f"-DWASI_LINKER={clang.linker}", f"-DWASI_ROOT={root.as_posix()}"]
    run(cmake, "-S", ASSETS / "wasm", "-B", folder, *first_time)


def compile_modules(names: list[str], folder: Path, cmake: str) -> None:
    """Builds each target NAME of docs/site/wasm, in `folder`."""
    configure(folder, cmake)
    run(cmake, "--build", folder, "--target", *names, quiet=False)

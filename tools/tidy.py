"""python3 tools/tidy.py BUILD: clang-tidy over every C++ file, in batches.

Nearly all of clang-tidy's time goes on the standard headers and Catch2, again
for each file. So files that are compiled alike are read as one, which is
several times faster. A batch whose names clash is halved until they do not.
"""

from __future__ import annotations

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
INCLUDE = re.compile(r'^#include ([<"])(.*)[>"]', re.MULTILINE)
TIDY = ["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}"]

Flags = tuple[str, ...]


def compiled_files(build: Path) -> dict[Path, Flags]:
    """The flags that affect how each file is read."""
    files = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
        flags = tuple(w for w in words if w.startswith(("-I", "-D", "-isys")))
        file = Path(entry["file"])
        files[file] = flags
        if file.parent.name == "Unity":  # CMake's own batch
            for _, name in INCLUDE.findall(file.read_text("utf-8")):
                files[Path(name)] = flags
    return files


def family(file: Path) -> Path:
    """Files of one family are likely to fit in one batch."""
    if file.is_relative_to(ROOT / "lessons"):
        return ROOT / "lessons"
    text = file.read_text("utf-8")
    return file if "int main(" in text or "CATCH_" in text else file.parent


def batches(build: Path) -> list[tuple[Flags, list[Path]]]:
    compiled = compiled_files(build)
    # What this build leaves out (the web back end, fuzzers, sample answers)
    # is read with every include folder that we have.
    folders = {f for flags in compiled.values() for f in flags if f[1] != "D"}
    fallback = (*sorted(folders), f"-I{ROOT / 'common/app/web'}")
    listed = subprocess.check_output(
        ["git", "ls-files", "-co", "--exclude-standard", "*.cpp"],
        cwd=ROOT, text=True).splitlines()
    groups: dict[tuple[Flags, Path], list[Path]] = {}
    seen: set[bytes] = set()
    for file in (ROOT / name for name in listed):
        if file in compiled:
            key = compiled[file], family(file)
            groups.setdefault(key, []).append(file)
        elif {"own_game", "planted"} & set(file.relative_to(ROOT).parts):
            continue  # These compile only beside a lesson's code.
        elif file.read_bytes() in seen:
            continue  # Lesson after lesson has the same files of tests.
        elif not re.fullmatch(r"sfml\d", file.stem):  # the other SFML's
            seen.add(file.read_bytes())
            groups[fallback, file] = [file]
    return sorted(((flags, files) for (flags, _), files in groups.items()),
                  key=lambda batch: -len(batch[1]))


def joined(files: list[Path]) -> str:
    """Source that includes them all. Lessons and tests reuse names, so each
    gets a namespace, and the headers that they share must come before it."""
    shared: list[str] = []
    bodies: list[str] = []
    for file in files:
        body = f'#include "{file}" // NOLINT(bugprone-suspicious-include)\n'
        text = file.read_text("utf-8")
        if file.is_relative_to(ROOT / "lessons"):
            text += "".join(h.read_text() for h in file.parent.glob("*.hpp"))
            shared += [f"#include <{name}>\n"
                       for mark, name in INCLUDE.findall(text)
                       if mark == "<" and not name.startswith("catch2/")]
            body = f"namespace lesson_{file.parent.name[:2]} {{\n{body}}}\n"
        elif "TEST_CASE" in text:
            for mark, name in INCLUDE.findall(text):
                beside = mark == '"' and (file.parent / name).exists()
                shared.append(
                    f'#include "{file.parent / name if beside else name}"\n')
            body = f"namespace test_{len(bodies)} {{\n{body}}}\n"
        bodies.append(body)
    return "".join([*dict.fromkeys(shared), *bodies])


def findings(flags: Flags, files: list[Path]) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        source = files[0]
        if len(files) > 1:
            source = Path(scratch, "batch.cpp")
            source.write_text(joined(files))
        run = subprocess.run([*TIDY, str(source), "--", "-std=c++20", *flags],
                             capture_output=True, text=True)
    if "clang-diagnostic-error" in run.stdout and len(files) > 1:
        half = len(files) // 2
        return findings(flags, files[:half]) + findings(flags, files[half:])
    return run.stdout + run.stderr if run.returncode != 0 else ""


def main() -> int:
    work = batches(Path(sys.argv[1]))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        report = "".join(pool.map(lambda batch: findings(*batch), work))
    print(report or f"{sum(len(files) for _, files in work)} files are clean")
    return 1 if report else 0


if __name__ == "__main__":
    sys.exit(main())

"""Runs the lessons for their pictures, and packs them for the web."""

from __future__ import annotations

import base64
import csv
import gzip
import shlex
import shutil
from pathlib import Path

from curriculum.lessons import Lesson
from judge.web.toolchain import run
from website.settings import write


def as_script(name: str, module: Path) -> str:
    """A page opened from file:// may load a script, but may fetch nothing."""
    packed = base64.b64encode(gzip.compress(module.read_bytes(), mtime=0))
    return f'Paddleball.packed["{name}"] = "{packed.decode()}";\n'


class Media:
    def __init__(self, site: Path, programs: Path) -> None:
        self.site, self.programs = site, programs
        self.sizes: dict[str, int] = {}  # of each module's download, in bytes

    def add_module(self, name: str, module: Path) -> None:
        script = as_script(name, module)
        write(self.site / f"play/{name}.js", script)
        self.sizes[name] = len(script)

    def picture(self, lesson: Lesson, name: str, flags: str) -> str | None:
        """The address of a new picture, if the lesson's program is built."""
        address = f"pictures/{lesson.slug}-{name.lower()}.svg"
        (self.site / "pictures").mkdir(parents=True, exist_ok=True)
        self._play(lesson, flags, "--picture", self.site / address)
        return address if (self.site / address).exists() else None

    def trace(self, lesson: Lesson, flags: str) -> list[dict[str, float]]:
        """A row for each step, without its empty cells."""
        lines = self._play(lesson, flags, "--trace").splitlines()
        return [{name: float(cell) for name, cell in row.items() if cell}
                for row in csv.DictReader(lines)]

    def _play(self, lesson: Lesson, flags: str, *more: str | Path) -> str:
        program = shutil.which(lesson.program, path=str(self.programs))
        if not program:
            return ""
        return run(program, "--headless", *shlex.split(flags), *more)

"""The lessons, as the book sees them: a page, its source and the step."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path

from book.hunks import Source

ROOT = Path(__file__).resolve().parents[2]


def build_folder() -> Path:
    return Path(os.environ.get("PADDLEBALL_BUILD", ROOT / "build/default"))


def read_source(folder: Path | None) -> Source:
    paths = folder.glob("*.[ch]pp") if folder else ()
    return {path.name: path.read_text("utf-8") for path in paths}


@dataclass(frozen=True)
class Page:
    folder: Path
    previous: Path | None

    @property
    def path(self) -> Path:
        return self.folder / "README.md"

    @property
    def text(self) -> str:
        return self.path.read_text("utf-8")

    @property
    def before(self) -> Source:
        return read_source(self.previous)

    @property
    def after(self) -> Source:
        return read_source(self.folder)


def all_pages() -> list[Page]:
    folders = sorted((ROOT / "lessons").glob("[0-9][0-9]-*"))
    previous: list[Path | None] = [None, *folders]
    return [Page(*pair) for pair in zip(folders, previous)]

"""Turns a link that works in the repository into one that works on the site.
"""

from __future__ import annotations

import os
import re
from pathlib import Path
from urllib.parse import quote, unquote

from curriculum.sources import as_text
from website.outline import Outline, Page, title_of

PICTURES = {".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp"}


def plain_name(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", text.lower()).strip("-")


def source_anchor(file: str) -> str:
    return f"source-{plain_name(file)}"


class Links:
    """Also collects what the links lead to, for the site to include."""

    def __init__(self, outline: Outline) -> None:
        self.root = outline.root
        self.pictures: dict[str, Path] = {}  # by address
        self.extra_pages: list[Page] = []  # files outside the outline
        self.moved: dict[Path, list[Path]] = {}  # where each has gone
        self.missing: list[str] = []
        self._known = {self.root / "lessons": "index.html#the-course"}
        for page in outline.pages:
            if page.source:
                self._known[page.source] = page.address
                if page.source.name == "README.md":
                    self._known[page.source.parent] = page.address
        self._listed = {
            each.folder / file:
                f"{self._known[each.page]}#{source_anchor(file)}"
            for each in outline.lessons
            for file in as_text(each.source())}

    def resolve(self, target: str, origin: Path) -> str | None:
        """The address for `target` in the file `origin`, if it exists."""
        if re.match(r"[a-z][a-z0-9+.-]*:|#", target):
            return target
        name, mark, anchor = target.partition("#")
        start = self.root if name.startswith("/") else origin.parent
        path = Path(os.path.normpath(start / unquote(name).lstrip("/")))
        if path in self._listed and not anchor:
            return self._listed[path]
        if not (path.exists() and path.is_relative_to(self.root)):
            self.missing.append(f"{origin.relative_to(self.root).as_posix()} "
                                f"links to {target}, which does not exist")
            return None
        anchor = re.sub(r"^(L\d+)-L\d+$", r"\1", anchor)
        return self.address_of(path) + (mark + anchor if anchor else "")

    def address_of(self, path: Path) -> str:
        if path not in self._known:
            self._known[path] = self._include(path)
        return self._known[path]

    def _include(self, path: Path) -> str:
        name = path.relative_to(self.root).as_posix()
        if path.suffix in PICTURES:
            self.pictures[f"pictures/{name}"] = path
            return quote(f"pictures/{name}")
        title = title_of(path, name) if path.suffix == ".md" else name
        page = Page(f"file-{plain_name(name) or 'all'}.html", title,
                    "In the repository", path)
        self.extra_pages.append(page)
        return page.address

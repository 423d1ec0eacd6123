"""The library's manual, as an exported project carries it."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Container

from curriculum.places import ROOT
from curriculum.sources import Source

PAGES = ["docs/reference.md", "docs/flags-and-keys.md", "docs/physics*.md",
         "docs/games.md", "docs/*-files.md"]
EXAMPLES = ["docs/examples/**/*pp", "docs/pictures/*.svg", "scenes/*.json"]
LINK = re.compile(r"!?\[([^][]*)\]\((?!\w+:|#)([^)#]+)[^)]*\)")


def files_matching(patterns: list[str]) -> Source:
    """Those of the course, by their paths from its top."""
    return {path.relative_to(ROOT).as_posix(): path.read_bytes()
            for pattern in patterns for path in ROOT.glob(pattern)
            if path.is_file()}


def with_manual(library: Source) -> Source:
    pages = files_matching(PAGES)
    files = {**library, **files_matching(EXAMPLES), **pages}
    for name, page in pages.items():
        files[name] = _without_dead_links(page.decode(), files).encode()
    return files


def _without_dead_links(page: str, files: Container[str]) -> str:
    """A link to what stays behind, such as a lesson, keeps only its words."""
    def kept(link: re.Match[str]) -> str:
        target = posixpath.normpath(f"docs/{link[2]}")
        return link[0] if target in files else link[1]

    return LINK.sub(kept, page)

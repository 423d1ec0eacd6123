"""Finds each header as the learner's own system did: in whatever folder, and
in capitals or not."""

from __future__ import annotations

import re
from posixpath import basename, dirname, join, normpath, relpath

from curriculum.sources import Source, is_code

INCLUDE = re.compile(rb'(#[ \t]*include[ \t]*)(["<])([^">\r\n]+)[">]')
LIBRARIES = ("paddleball/", "sfml/", "catch2/")


def plain(path: str) -> str:
    """The same for every way of writing one path."""
    return re.sub(r"[^\w./-]", "_", path.replace("\\", "/").lower())


def included(text: bytes) -> set[str]:
    """The plain name of each file that it includes, without its folder."""
    return {basename(plain(found[3].decode(errors="replace")))
            for found in INCLUDE.finditer(text)}


def resolved(source: Source, has_own_search: bool = False) -> Source:
    """With each #include of their own giving the way from one file to the
    other. A build that `has_own_search` is only helped with the spelling."""
    def mended(file: str, include: re.Match[bytes]) -> bytes:
        written = include[3].decode(errors="replace")
        header = _meant(written, include[2] == b"<", file, source)
        if not header:
            return include[0]
        way = relpath(f"/{header}", f"/{dirname(file)}")
        if (has_own_search and f"/{header}".endswith(f"/{written}")
                or include[2] == b'"' and normpath(written) == way):
            return include[0]
        return b'%s"%s"' % (include[1], way.encode())

    return {file: INCLUDE.sub(lambda found: mended(file, found), text)
            if is_code(file) else text for file, text in source.items()}


def _meant(written: str, in_angles: bool, file: str,
           source: Source) -> str | None:
    wanted = plain(written)
    beside = normpath(join(dirname(plain(file)), wanted))
    named = [path for path in source
             if basename(plain(path)) == basename(wanted)]
    if in_angles and not wanted.endswith(".hpp"):
        # <math.h> is the system's, unless theirs is in a folder to search.
        named = [path for path in named if plain(path).endswith(f"/{wanted}")]
    if not named or wanted.startswith(LIBRARIES):
        return None
    return max(named, key=lambda path: (
        plain(path) == beside, f"/{plain(path)}".endswith(f"/{wanted}"),
        len(source[path])))

"""What is mended in the copy of a learner's source that we build."""

import re
from operator import attrgetter

from curriculum.sources import Source, is_picture

from ..rules import PATTERNS, SENTENCES
from . import includes

# Web pages and word processors put these in. g++ refuses them, Clang lets them
# pass, and nobody can see them. In a comment or a string they do no harm.
PASTED = re.compile("{not code}|({pasted space})|({pasted nothing})"
                    .format_map(PATTERNS))


def as_built(source: Source, has_own_search: bool = False) -> Source:
    def mended(found: re.Match[str]) -> str:
        return " " if found[1] else "" if found[2] else found[0]

    return includes.resolved({
        name: text if is_picture(name) else
        PASTED.sub(mended, _decoded(text)).encode("utf-8", "surrogateescape")
        for name, text in source.items()}, has_own_search)


def pasted(source: Source, folder: str) -> str:
    """A warning, in a compiler's form, of the first such character."""
    for name, data in source.items():
        text = "" if is_picture(name) else _decoded(data)
        for found in filter(attrgetter("lastindex"), PASTED.finditer(text)):
            # One byte of Windows' own encoding is decoded to 0xDC00 more.
            code = f"U+{ord(found[0].replace(chr(0xDCA0), chr(0xA0))):04X}"
            above = text[:found.start()].split("\n")
            after = text[found.end():].partition("\n")[0].rstrip("\r")
            said = SENTENCES["pasted"].format(code=code)
            return (f"{folder}{name}:{len(above)}:{len(above[-1]) + 1}: "
                    f"warning: {said}\n{len(above):5} | {above[-1]}<{code}>"
                    f"{after}\n").encode(errors="replace").decode()
    return ""


def _decoded(text: bytes) -> str:
    return text.decode("utf-8", "surrogateescape")

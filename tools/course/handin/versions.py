"""Which to take of game.cpp, game copy.cpp and game-1.cpp, and what it was
called before a platform renamed it."""

import re
from itertools import combinations
from posixpath import basename, dirname, join

from curriculum.sources import Source, is_picture, is_test
from judge.building.includes import plain

from . import Ambiguous
from .platforms import without_prefix

# What people and file managers add to the name of a spare copy...
SPARE = re.compile(r"^copy of |[ _.-]+\(?(copy|old|backup|bak|orig)( ?\d+)?\)?"
                   r"( \(\d+\))?(?=(\.\w+)?$)", re.IGNORECASE)
# ... and what platforms and browsers add to one that comes again.
AGAIN = re.compile(r"(-\d+| \d+| ?\(\d+\))+(?=(\.\w+)?$)")
NOTEPAD = re.compile(r"(\.\w+)\.txt$", re.IGNORECASE)
DEFINITION = re.compile(rb"(?m)^(?!static|inline)(\w[^;=(\n]*\()[^;\n]*$"
                        rb"|^((?:struct|class) \w+)[^;\n]*$")
BUILD_FILES = {"CMakeLists.txt", "Doxyfile"}


def original_name(path: str) -> str:
    """What the file was called in the student's editor."""
    name = NOTEPAD.sub(r"\1", without_prefix(basename(path)))
    return AGAIN.sub("", SPARE.sub("", name))


def build_words(files: Source) -> set[str]:
    """The plain name of each file or folder that the build may mean."""
    return {plain(word) for path, text in files.items()
            if original_name(path) in BUILD_FILES for word in re.findall(
                r"[\w.+-]+", re.sub("#.*", "", text.decode(errors="replace")))}


def true_name(path: str, words: set[str], files: Source) -> str:
    """Its original path, if that is the one by which the others know it.
    `words` are those of their builds, and the names that they include."""
    name = original_name(path)
    known = (plain(name) in words or name in BUILD_FILES or is_test(name)
             or is_picture(name)
             and any(name.encode() in text for text in files.values()))
    original = join(dirname(path), name)
    return (original if known and original not in files
            and _name(path) not in words else path)


def are_alike(some: Source, others: Source) -> bool:
    """Whether both define some one thing, and so cannot be one program."""
    def defined(files: Source) -> set[tuple[bytes, bytes]]:
        return {each for text in files.values()
                for each in DEFINITION.findall(text)}

    return any(not function.startswith((b"TEST", b"SCENARIO"))
               for function, _ in defined(some) & defined(others))


def spare_files(files: Source, words: set[str]) -> dict[str, str]:
    """Each file to leave out, with the one that is taken in its place."""
    def are_rivals(a: str, b: str) -> bool:
        """level-1.cpp and level-2.cpp are not, and nor are their headers."""
        alike = are_alike({a: files[a]}, {b: files[b]})
        if dirname(a) != dirname(b):
            return alike and original_name(a) not in BUILD_FILES
        if _name(a) == _name(b) or original_name(a) in BUILD_FILES:
            return True
        return _name(b) not in words and (
            alike or _name(a) in words and not is_picture(a))

    def rank(path: str) -> tuple[bool, bool, bool]:
        """A copy gives way. So does a file in a subfolder, unless the build
        names that folder."""
        return (bool(SPARE.search(basename(path))),
                plain(dirname(path).partition("/")[0]) not in words,
                "/" in path)

    families: dict[str, list[str]] = {}
    for path in sorted(files, key=lambda path: (rank(path), len(path))):
        families.setdefault(original_name(path).lower(), []).append(path)
    spare: dict[str, str] = {}
    for family in families.values():
        for best, other in combinations(family, 2):
            if best in spare or other in spare or not are_rivals(best, other):
                continue
            if (rank(best) == rank(other)
                    and files[best].split() != files[other].split()):
                raise Ambiguous(f"{best} and {other} are two versions of one "
                                "file: remove one")
            spare[other] = best
    return spare


def _name(path: str) -> str:
    return plain(basename(path))

"""A program's source: its C++ files.

A project's source also holds what builds and documents it, and its pictures.
In any other folder, such files are the learner's own affair. A lesson's files
are all at the top of its folder, but a learner's may be in folders of theirs.
"""

import hashlib
import re
from collections.abc import Callable
from pathlib import Path
from posixpath import basename, splitext

Source = dict[str, bytes]  # each file, by its path, such as src/game.cpp
Text = dict[str, str]
Owns = Callable[[str], bool]  # whether a file, by its name, is part of it

UNITS = {".cpp", ".cc", ".cxx", ".c++"}  # Each of these is compiled.
SUFFIXES = {*UNITS, ".hpp", ".h", ".hh", ".hxx", ".inl", ".ipp", ".tpp"}
MAIN = re.compile(rb"(?m)^(\xef\xbb\xbf)?[ \t]*(int|auto)\s+main\s*\(")


def is_code(name: str) -> bool:
    return splitext(name)[1].lower() in SUFFIXES


def is_unit(name: str) -> bool:
    return splitext(name)[1].lower() in UNITS


def is_test(name: str) -> bool:
    return is_unit(name) and splitext(name)[0].endswith("_test")


def is_picture(name: str) -> bool:
    return name.lower().endswith(".png")


def is_in_project(name: str) -> bool:
    return (is_code(name) or is_picture(name) or name.endswith(".dox")
            or basename(name) in ("CMakeLists.txt", "Doxyfile"))


def files(folder: Path, owns: Owns = is_code) -> list[Path]:
    """Those at its top."""
    if not folder.is_dir():
        return []
    # Editors and macOS leave hidden files such as .#game.cpp and ._game.cpp.
    return sorted(path for path in folder.iterdir() if owns(path.name)
                  and path.is_file() and not path.name.startswith("."))


def read(folder: Path, owns: Owns = is_code) -> Source:
    return {path.name: path.read_bytes() for path in files(folder, owns)}


def write(folder: Path, source: Source, owns: Owns = is_code) -> None:
    """Writes each file, and removes any other source from the folder's top.

    A file gets a new time if, and only if, its content changes, which is
    what a build tool needs to know.
    """
    folder.mkdir(parents=True, exist_ok=True)
    for path in files(folder, owns):
        if path.name not in source:
            path.unlink()
    for name, content in source.items():
        path = folder / name
        if not (path.is_file() and path.read_bytes() == content):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.unlink(missing_ok=True)  # Never write through a link.
            path.write_bytes(content)


def as_text(source: Source) -> Text:
    """An editor's byte-order mark and line endings are left behind, and so
    are pictures."""
    return {name: text.decode("utf-8-sig", "replace").replace("\r\n", "\n")
            for name, text in source.items() if not is_picture(name)}


def as_stored(source: Source) -> Source:
    """The same, but as bytes, whatever their encoding, with the pictures."""
    return {name: text if is_picture(name) else
            text.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
            for name, text in source.items()}


def digest(source: Source) -> str:
    return hashlib.sha256(ascii(sorted(source.items())).encode()).hexdigest()

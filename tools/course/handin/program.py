"""One folder's source, in the folders that the learner gave it.

A plain folder comes through byte for byte, so its digest stays the same.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from posixpath import basename
from typing import NamedTuple

from curriculum.sources import MAIN, SUFFIXES, Owns, Source, is_code, is_unit
from judge.building.includes import included, plain

from . import Ambiguous, Refused
from .archives import is_archive
from .items import MEGABYTE, Allowance, File, Folder
from .shelves import WORKSPACE_FOLDERS
from .versions import (are_alike, build_words, original_name, spare_files,
                       true_name)

# Notepad may add the .txt.
SOURCE = re.compile(f"({'|'.join(map(re.escape, SUFFIXES))})(\\.txt)?$",
                    re.IGNORECASE)
SOURCE_FOLDERS = {"src", "source", "sources", "include", "includes", "inc",
                  "headers"}
MOST_FILES = 200

Listing = dict[str, File]  # by path


class Program(NamedTuple):
    source: Source
    origins: dict[str, str]  # each file's path, as it was handed in
    notes: list[str]  # what was left out, or chosen

    @property
    def has_code(self) -> bool:
        return any(map(is_unit, self.source))

    @property
    def has_main(self) -> bool:
        return _has_main(self.source)

    def with_paths(self, text: str, folder: str, instead: str) -> str:
        """Where a message has `folder` and a name of the source's, puts
        `instead` and the path that the file came by."""
        names = sorted(self.origins, key=len, reverse=True)
        return re.sub(
            f"{re.escape(folder)}({'|'.join(map(re.escape, names))})",
            lambda found: instead + self.origins[found[1]], text)


def read_program(folder: Folder, allowance: Allowance, owns: Owns = is_code,
                 may_be_lower: bool = False) -> Program:
    """The files at its top, and each folder that is part of their program.
    One that `may_be_lower` is also found in a folder of any name."""
    def read(listing: Listing, words: set[str]) -> Source:
        return {path: _text(path, file, allowance) if SOURCE.search(path)
                else allowance.read(file) for path, file in listing.items()
                if SOURCE.search(path) or owns(original_name(path))
                or plain(basename(path)) in words}

    top, below, unread = _listings(folder, allowance)
    words = build_words(read(top, set()))
    files = read(top, words)
    # Pictures are read only from a folder that is taken.
    others = {name: {path: _text(path, file, allowance) for path, file
                     in listing.items() if SOURCE.search(path)}
              for name, listing in below.items()}
    while name := _next_folder(files, others, words, may_be_lower):
        files.update(read(below[name], words))
        del others[name]
    unread += [f"{name}/" for name, code in others.items() if code]
    if sum(bool(SOURCE.search(path)) for path in files) > MOST_FILES:
        raise Refused(f"it has over {MOST_FILES} source files")

    notes = [f"Not read: {', '.join(unread)}."] if unread else []
    words = build_words(files).union(*map(included, files.values()))
    for spare, taken in spare_files(files, words).items():
        notes.append(f"{spare} is left out, in favour of {taken}.")
        del files[spare]
    origins: dict[str, str] = {}
    for path in files:
        name = true_name(_usable(path), words, files)
        if origins.setdefault(name, path) != path:
            raise Ambiguous(f"{origins[name]} and {path} need different names")
    return Program(
        {name: files[path] for name, path in origins.items()},
        {name: folder.path + path for name, path in origins.items()}, notes)


def _listings(folder: Folder, allowance: Allowance
              ) -> tuple[Listing, dict[str, Listing], list[str]]:
    """The files at its top, those in each folder, and its archives."""
    def inside(inner: Folder, path: str) -> Iterator[tuple[str, File]]:
        for name, item in allowance.look_in(inner).items():
            if isinstance(item, Folder):
                yield from inside(item, f"{path}/{name}")
            else:
                yield f"{path}/{name}", item

    top, below, archives = {}, {}, []
    for name, item in allowance.look_in(folder).items():
        if is_archive(name, item):
            archives.append(name)
        elif isinstance(item, File):
            top[name] = item
        elif name not in WORKSPACE_FOLDERS:
            below[name] = dict(inside(item, name))
    return top, below, archives


def _next_folder(files: Source, others: dict[str, Source], words: set[str],
                 may_be_lower: bool) -> str | None:
    """One that the build names, or that completes the code which we have."""
    have = {plain(basename(path)) for path in files}
    lacking = set().union(*map(included, files.values())) - have
    for name, code in others.items():
        if plain(name) in words:
            return name
        if _has_main(files) and _has_main(code):  # It is another program.
            continue
        if name.lower() in SOURCE_FOLDERS:
            return name
        if not are_alike(files, code) and any(
                plain(basename(path)) in lacking
                or is_unit(path) and included(text) & have
                for path, text in code.items()):
            return name
    programs = [name for name, code in others.items() if _has_main(code)]
    lone = may_be_lower and len(programs) == 1 and not any(map(is_unit, files))
    return programs[0] if lone else None


def _text(path: str, file: File, allowance: Allowance) -> bytes:
    if file.size > MEGABYTE:
        raise Refused(f"{path} is over 1 MB")
    data = allowance.read(file)
    if data.startswith((b"{\\rtf", b"PK\x03\x04", b"%PDF")):
        raise Refused(f"{path} is a document: save it as plain text")
    encoding = json.detect_encoding(data)
    return (data if encoding.startswith("utf-8")
            else data.decode(encoding, "replace").encode())


def _has_main(files: Source) -> bool:
    return any(MAIN.search(text) for path, text in files.items()
               if SOURCE.search(path))


def _usable(path: str) -> str:
    """The nearest path that CMake and every system take."""
    path = SOURCE.sub(lambda found: found[1].lower(), path)
    return re.sub(r"[^\w .,()+'/-]", "_", path)

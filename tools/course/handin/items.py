"""Files and folders, which are read only when they are asked for."""

from __future__ import annotations

import errno
import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from . import Refused

MEGABYTE = 1 << 20
DEEPEST_ARCHIVE = 3
DEEPEST_FOLDER = 24

HIDDEN = re.compile(r"\..*|__MACOSX|Thumbs\.db|desktop\.ini", re.DOTALL)
LITTER = re.compile(
    r"build|out|cmake-build-.*|CMakeFiles|_deps|vcpkg_installed|node_modules"
    r"|backups|tempCodeRunnerFile\.cpp", re.IGNORECASE)


class File(NamedTuple):
    size: int
    read: Callable[[], bytes]
    date: int = 0  # of its last change, in milliseconds since 1970, if known


class Folder(NamedTuple):
    contents: Callable[[], Contents]
    path: str = ""  # within the submission: "", or such as "pong.zip/src/"
    archives: int = 0  # that it is inside


Contents = dict[str, "File | Folder"]


@dataclass
class Allowance:
    """What one submission may cost us. Litter that we pass over is free."""
    megabytes: int = 256
    names: int = 50_000
    bytes_read: int = 0
    names_read: int = 0

    @property
    def bytes_left(self) -> int:
        return self.megabytes * MEGABYTE - self.bytes_read

    def spend(self, size: int = 0, names: int = 0) -> None:
        self.bytes_read += size
        self.names_read += names
        if self.bytes_left < 0:
            raise Refused(f"it unpacks to over {self.megabytes} MB")
        if self.names_read > self.names:
            raise Refused(f"it holds over {self.names:,} files")

    def read(self, file: File) -> bytes:
        self.spend(size=file.size)
        return file.read()

    def look_in(self, folder: Folder) -> Contents:
        """What it holds, in order of name, without the litter."""
        if folder.path.count("/") > DEEPEST_FOLDER:
            raise Refused(f"its folders are over {DEEPEST_FOLDER} deep")
        contents = visible(folder)
        self.spend(names=len(contents))
        return {name: item for name, item in contents.items()
                if not LITTER.fullmatch(name)}


def visible(folder: Folder) -> Contents:
    return {name: item if isinstance(item, File) else
            Folder(item.contents, f"{folder.path}{name}/", folder.archives)
            for name, item in sorted(folder.contents().items())
            if not HIDDEN.fullmatch(name)}


def holding(contents: Contents) -> Folder:
    return Folder(lambda: contents)


def on_disk(path: Path) -> File | Folder:
    def contents() -> Contents:
        return {name: on_disk(path / name) for name in os.listdir(path)}

    def unreadable() -> bytes:
        path.stat()  # For a broken link, this has the better message.
        raise OSError(errno.EINVAL, "Not an ordinary file", str(path))

    if os.path.isdir(path):
        return Folder(contents)
    if os.path.isfile(path):
        return File(path.stat().st_size, path.read_bytes)
    return File(0, unreadable)

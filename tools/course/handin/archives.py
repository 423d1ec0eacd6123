"""Opens a zip or a tarball as a folder, in memory and within limits."""

from __future__ import annotations

import importlib
import io
import re
import stat
import tarfile
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from . import Refused
from .items import DEEPEST_ARCHIVE, Allowance, Contents, File, Folder, holding

ARCHIVE = re.compile(r"\.(zip|tar|t?gz|t?bz2?|t?xz|7z|rar|zst)$", re.I)
COMPRESSORS = {b"\x1f\x8b": "gzip", b"BZh": "bz2", b"\xfd7zXZ": "lzma"}
ZIP_ENTRY = b"PK\x01\x02"

Member = tuple[str, "File | None"]  # None for a folder


def is_archive(name: str, item: File | Folder) -> bool:
    return isinstance(item, File) and bool(ARCHIVE.search(name))


def opened(name: str, item: File | Folder, parent: Folder,
           allowance: Allowance) -> Folder:
    """An archive as a folder, and a folder as it is."""
    if isinstance(item, Folder):
        return item
    if parent.archives >= DEEPEST_ARCHIVE:
        raise Refused(f"its archives are nested over {DEEPEST_ARCHIVE} deep")
    data = allowance.read(item)
    with _reading(name):
        # By content, since a name is often wrong.
        members = _zip if data.startswith(b"PK") else _tar
        top = _as_folder(members(name, data, allowance))
    return Folder(top.contents, f"{parent.path}{name}/", parent.archives + 1)


def _zip(name: str, data: bytes, allowance: Allowance) -> Iterator[Member]:
    def read(entry: zipfile.ZipInfo) -> bytes:
        if entry.flag_bits & 1:
            raise Refused(f"{name} needs a password")
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise Refused(f"{entry.filename} in {name} is only a link")
        # Python cannot hold the other methods to the size that they claim.
        if entry.compress_type not in (zipfile.ZIP_STORED,
                                       zipfile.ZIP_DEFLATED):
            raise Refused(f"{name} is not compressed in the usual way, "
                          "which is Deflate")
        with _reading(name), archive.open(entry) as file:
            return file.read(entry.file_size + 1)

    # Counted first, since it takes long to read a list of millions.
    allowance.spend(names=data.count(ZIP_ENTRY))
    archive = zipfile.ZipFile(io.BytesIO(data))
    for entry in archive.infolist():
        path = entry.filename
        with suppress(UnicodeError):  # macOS writes UTF-8 without saying so.
            path = path.encode("cp437").decode()
        date = int(time.mktime((*entry.date_time, 0, 0, -1)))
        yield path, (None if path.endswith(("/", "\\"))
                     else File(entry.file_size, partial(read, entry),
                               date * 1000))


def _tar(name: str, data: bytes, allowance: Allowance) -> Iterator[Member]:
    def read(entry: tarfile.TarInfo) -> bytes:
        if not entry.isfile() or entry.issparse():
            raise Refused(f"{entry.name} in {name} is a link, or some other "
                          "special file")
        return data[entry.offset_data:entry.offset_data + entry.size]

    for magic, module in COMPRESSORS.items():
        if data.startswith(magic):
            with importlib.import_module(module).open(io.BytesIO(data)) as tar:
                data = tar.read(allowance.bytes_left + 1)
            allowance.spend(size=len(data))
            break
    archive = tarfile.TarFile(fileobj=io.BytesIO(data), encoding="utf-8")
    for entry in archive:
        allowance.spend(names=1)
        yield entry.name, (None if entry.isdir()
                           else File(entry.size, partial(read, entry)))
    # It takes a damaged entry for the end, which is really a block of zeros.
    if not data.startswith(bytes(tarfile.BLOCKSIZE), archive.offset):
        raise ValueError("the end is missing")


def _as_folder(members: Iterator[Member]) -> Folder:
    top: Contents = {}
    for path, file in members:
        # A way up is one more way down, so it cannot replace another file.
        names = ["(up)" if name == ".." else name[-255:]
                 for name in re.split(r"[/\\]", path) if name not in ("", ".")]
        contents = top
        for name in names[:-1] if file else names:
            folder = contents.setdefault(name, holding({}))
            if isinstance(folder, File):
                raise ValueError("a file and a folder have one name")
            contents = folder.contents()
        if file and names:
            contents[names[-1]] = file
    return holding(top)


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except Refused:
        raise
    except Exception:  # Damage comes as a dozen kinds, from five modules.
        raise Refused(f"{name} is damaged, or is not a zip or a "
                      "tarball") from None

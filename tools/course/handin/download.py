"""Opens a class's download, and finds the class inside its wrappings."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from curriculum import CourseError
from curriculum.places import shown

from . import Unusable
from .archives import is_archive, opened
from .items import (LITTER, Allowance, Contents, File, Folder, holding,
                    on_disk, visible)
from .platforms import PLATFORMS
from .program import SOURCE, SOURCE_FOLDERS
from .shelves import WORKSPACE_FOLDERS
from .students import (Download, Submission, divide, has_main, labels_in,
                       may_be_work)

__all__ = ["Download", "Submission", "read_download"]


def read_download(path: Path, ours: set[str],
                  platform: str | None = None) -> Download:
    """`ours` are names in the folder `path` that marking itself writes.
    `platform` is one of PLATFORMS, or "none"; without it, the names decide."""
    path.stat()
    allowance = Allowance(megabytes=1024, names=500_000)
    try:
        top = opened(path.name, on_disk(path), holding({}), allowance)
    except Unusable as error:
        raise CourseError(f"cannot read {shown(path)}: {error}") from None
    contents = {name: item for name, item in _listing(top).items()
                if name not in ours}
    platforms = [each for each in PLATFORMS if platform in (None, each)]
    if _is_one_students(contents, platforms):
        return Download([Submission(path.name, holding(contents), [])], [],
                        [f"All of {path.name} is read as one student's work."])
    contents = _unwrapped(contents, path.is_file(), platforms, allowance)
    labels = labels_in(contents, platforms)
    if platform in PLATFORMS and not labels:
        raise CourseError(f"no name in {shown(path)} has the form that "
                          f"{platforms[0].title()} gives")
    return divide(contents, labels, settled=platform is not None)


def _listing(folder: Folder) -> Contents:
    """Paths and the depth of archives are counted from each student's top."""
    return visible(Folder(folder.contents))


def _is_one_students(contents: Contents, platforms: Sequence[str]) -> bool:
    if "progress.json" in contents or {"lessons", "common"} <= contents.keys():
        return True
    if labels_in(contents, platforms):
        return False
    folders = {name.lower() for name, item in contents.items()
               if isinstance(item, Folder) and not LITTER.fullmatch(name)}
    files = [item for name, item in contents.items()
             if isinstance(item, File) and SOURCE.search(name)]
    return (bool(files or folders)
            and folders <= SOURCE_FOLDERS | WORKSPACE_FOLDERS
            and not any(is_archive(*each) for each in contents.items())
            and sum(map(has_main, files)) <= 1)


def _unwrapped(contents: Contents, packed: bool, platforms: Sequence[str],
               allowance: Allowance) -> Contents:
    """A lone folder or archive is the class, unless it is one student's."""
    wrapped = contents
    for _ in range(4):
        work = [each for each in wrapped.items() if may_be_work(*each)]
        if len(work) > 1 and packed or labels_in(wrapped, platforms):
            return wrapped
        if len(work) != 1:
            break
        [(name, item)] = work
        packed = packed or is_archive(name, item)
        try:
            wrapped = _listing(opened(name, item, holding({}), allowance))
        except (Unusable, OSError):
            break
        if _is_one_students(wrapped, platforms):
            break
    return contents

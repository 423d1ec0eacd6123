"""What a running process and its descendants are using."""

from __future__ import annotations

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple


class Usage(NamedTuple):
    family: list[int]  # the processes' ids
    memory: int  # resident bytes of the largest, or 0 if we cannot tell
    cpu: float | None  # seconds, if we can tell


def usage(pid: int) -> Usage:
    if sys.platform == "win32":
        return Usage([pid], 0, None)
    if os.path.exists("/proc/thread-self/children"):
        return _from_proc(pid)
    return _from_ps(pid)


def _from_proc(pid: int) -> Usage:
    family, pages, ticks = [pid], 0, 0
    for member in family:
        with suppress(OSError, IndexError):  # It has just ended.
            folder = Path(f"/proc/{member}")
            stat = (folder / "stat").read_bytes().rpartition(b")")[2].split()
            ticks += sum(map(int, stat[11:15]))
            pages = max(pages, int(stat[21]))
            for children in folder.glob("task/*/children"):
                family += map(int, children.read_text().split())
    return Usage(family, pages * os.sysconf("SC_PAGE_SIZE"),
                 ticks / os.sysconf("SC_CLK_TCK"))


def _from_ps(pid: int) -> Usage:
    table = ""
    with suppress(OSError):
        table = subprocess.run(["ps", "-A", "-o", "pid=,ppid=,rss="],
                               capture_output=True, text=True).stdout
    rows = [tuple(map(int, row.split())) for row in table.splitlines()]
    family = [pid]
    for member in family:
        family += [child for child, parent, _ in rows if parent == member]
    sizes = [size for member, _, size in rows if member in family]
    return Usage(family, 1024 * max(sizes, default=0), None)

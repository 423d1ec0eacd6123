"""Keeps flags that are too many to print, under a short name."""

import hashlib
import re
from pathlib import Path

from curriculum import CourseError, places
from curriculum.places import COURSE


def keep(flags: str) -> str:
    """Their name, which is the same wherever the same code is checked."""
    name = hashlib.sha256(flags.encode()).hexdigest()[:8]
    _file(name).parent.mkdir(exist_ok=True)
    _file(name).write_text(flags, "utf-8")
    return name


def expanded(words: list[str]) -> list[str]:
    """With the flags that were kept in place of `--shot NAME`."""
    if "--shot" not in words:
        return words
    at = words.index("--shot")
    name = "".join(words[at + 1:at + 2])
    if not (name.isalnum() and _file(name).is_file()):
        raise CourseError(f"no shot called '{name}' is kept on this computer; "
                          f"{COURSE} check will find it again")
    kept = re.findall(r'"[^"]*"|\S+', _file(name).read_text("utf-8"))
    return [*words[:at], *(word.strip('"') for word in kept), *words[at + 2:]]


def _file(name: str) -> Path:
    return places.build() / "shots" / name

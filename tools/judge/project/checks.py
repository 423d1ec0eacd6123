"""What a check is, and the three ways in which it may end early."""

from __future__ import annotations

import importlib
import sys
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from .bench import Bench

    Body = Callable[[Bench], None]


class Check(NamedTuple):
    name: str
    tag: str  # the slug of the lesson that adds it, or "exercise-NAME"
    until: str  # the slug of the first lesson that it no longer suits, or ""
    body: Body


class Failure(Exception):
    """What the work should do and what it did, each a paragraph."""

    def __init__(self, *paragraphs: str, printed: str = "") -> None:
        self.paragraphs, self.printed = paragraphs, printed


class Unchecked(Exception):
    """This computer cannot tell, for the reason given."""


class NotReached(Exception):
    """It needs something whose failure has been reported already."""


_registered: list[Check] = []
_loading = threading.Lock()


def check(name: str, tag: str, until: str = "") -> Callable[[Body], Body]:
    def register(body: Body) -> Body:
        _registered.append(Check(name, tag, until, body))
        return body
    return register


def expect(condition: object, *paragraphs: str, printed: str = "") -> None:
    if not condition:
        raise Failure(*paragraphs, printed=printed)


def load(folder: Path) -> list[Check]:
    """Those of each *_checks.py in the folder."""
    with _loading:
        return _load(folder)


@cache
def _load(folder: Path) -> list[Check]:
    package = ModuleType(f"checks_{abs(hash(folder))}")
    package.__path__ = [str(folder)]
    sys.modules[package.__name__] = package
    # A file of checks may also know this package as `.harness`.
    harness = f"{package.__name__}.harness"
    sys.modules[harness] = sys.modules[__name__]
    for name in "bench", "picture", "planting", "puppet", "screen", "window":
        sys.modules[f"{harness}.{name}"] = importlib.import_module(
            f"{__package__}.{name}")
    first = len(_registered)
    for path in sorted(folder.glob("*_checks.py")):
        importlib.import_module(f"{package.__name__}.{path.stem}")
    return _registered[first:]

"""Runs the checks that apply to a task, and gives the usual verdict."""

from __future__ import annotations

import os
import textwrap
from contextlib import ExitStack
from pathlib import Path

from curriculum.places import shown
from curriculum.sources import Source

from ..building.copies import pasted
from ..building.diagnostics import first_warning
from ..building.slots import BuildFailure
from ..building.unbuilt import unbuilt
from ..limits import Limits
from ..task import Task
from ..verdict import MARGIN, Result, Verdict, wrapped
from .bench import Bench
from .build import own_slot
from .checks import Check, Failure, NotReached, Unchecked


def run_checks(checks: list[Check], task: Task, source: Source, owner: Path,
               limits: Limits) -> Verdict:
    with own_slot(task, owner, "checks") as slot, ExitStack() as stack:
        bench = Bench(task, source, slot, limits, stack)
        try:
            results = tuple(_result(each, bench) for each in checks)
        except BuildFailure as failure:
            return unbuilt(str(failure), task, source, bench.build_advice)
    folder = shown(task.folder) + os.sep
    warning = first_warning(pasted(source, folder), folder)
    for state in "failed", "unchecked":
        if names := [each.name for each in results if each.state == state]:
            return Verdict(state, names[0], warning, results)
    return Verdict("passed", "", warning, results)


def _result(check: Check, bench: Bench) -> Result:
    result = Result(check.name, check.tag)
    try:
        with ExitStack() as bench.this_check:
            check.body(bench)
    except Failure as failure:
        return result._replace(
            state="failed", printed=failure.printed,
            text="".join(map(_laid_out, failure.paragraphs)))
    except Unchecked as reason:
        return result._replace(state="unchecked", text=wrapped(str(reason)))
    except NotReached:
        return result
    return result._replace(state="passed")


def _laid_out(paragraph: str) -> str:
    """One of several lines is a tool's own words, and keeps its shape."""
    if "\n" not in paragraph:
        return wrapped(paragraph)
    lines = ["".join(c if c.isprintable() else " " for c in line)[:200]
             for line in paragraph.strip("\n").splitlines()[:20]]
    return textwrap.indent("\n".join(lines), MARGIN + "  ") + "\n"

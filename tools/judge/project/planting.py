"""Judges a learner's tests by the planted bugs that they catch.

A bug is a wrapper round the learner's own function, so their tests may rely on
anything else that is true of their code. All are built into one program, and
the variable PLANTED_BUG chooses among them.
"""

from __future__ import annotations

import re
from pathlib import Path

from curriculum import sources

from ..building import includes
from ..limits import Run
from ..mishaps import cause_of
from ..rules import CAUSES, SENTENCES
from .bench import Bench
from .build import Build
from .checks import Failure, check, expect

PLANTED = Path(__file__).with_name("planted")  # the build, and the switch
APART = "paddleball-checks"  # the folder, in the copy, for files of ours

# For each lesson, the header of bugs that it brings into the program. Probes
# are found beside it.
HEADERS: dict[str, Path] = {}


def planted_bug(tag: str, bug: str, name: str, symptom: str,
                until: str = "") -> None:
    @check(f"the tests catch {name}", tag, until)
    def caught(bench: Bench) -> None:
        clean_run(bench)
        run = bench.run(_program(bench, "tests"), "--abort", PLANTED_BUG=bug)
        expect(run.status != 0, "With this bug planted, every test still "
               f"passed: {symptom}")


def clean_run(bench: Bench) -> Run:
    """Of the tests with no bug planted, all of which must pass."""
    def run_them() -> Run:
        expect(bench.test_files(), "There should be a file of tests, with a "
               "name that ends in _test.cpp.")
        run = bench.run(_program(bench, "tests"), PLANTED_BUG="")
        expect(run.status == 0, "With no bug planted, every test should pass. "
               "Either this test is wrong, or it has found a bug of yours:",
               first_failure(run))
        return run
    return bench.once("clean run", run_them)


def run_again(bench: Bench) -> Run:
    return bench.run(_program(bench, "tests"), PLANTED_BUG="")


def probe(bench: Bench, name: str) -> None:
    """Runs our own test, planted/probe_NAME.cpp, which prints what it finds
    wrong."""
    run = bench.run(_program(bench, f"probe_{name}"))
    if cause := cause_of(run.status):
        cause = CAUSES["index"] if "size()" in run.output else cause
        raise Failure(SENTENCES["crash"].format(cause=cause))
    expect(run.status == 0, run.output.strip().rpartition("\n")[2])


def first_failure(run: Run) -> str:
    """In Catch2's words, without its rules and the folder of our copy."""
    parts = re.split(r"(?m)^(?:-{70,}|={70,})\n", run.output)
    text = "".join(parts[1:3]) or run.output[-1000:]
    text = re.sub(r"(?m)^(.*\n)\.{70,}\n", "", text)
    text = re.sub(r"(?m)^.*[/\\](?=[^/\\\n]+[:(]\d+\)?: )", "", text)
    return re.sub(r"\n+", "\n", text) + "\n"


def _program(bench: Bench, name: str) -> Path:
    def configure() -> Build:
        theirs = includes.resolved({
            name: text for name, text in bench.source.items()
            if sources.is_code(name) and not (
                sources.is_unit(name) and sources.MAIN.search(text))})
        ours = sources.read(PLANTED, sources.is_in_project)
        for folder in {header.parent for header in HEADERS.values()}:
            ours.update(sources.read(folder))
        # Twice: no name may be redefined until all of their code is read.
        lines = "".join(f'#include "{HEADERS[each.slug].name}"\n'
                        for each in bench.task.lesson.checked_lessons()
                        if each.slug in HEADERS)
        ours["planted_all.hpp"] = (
            f"{lines}#define PLANTED_NAMES\n{lines}".encode())
        lists = ours.pop("CMakeLists.txt")
        apart = {f"{APART}/{name}": text for name, text in ours.items()}
        return Build(bench.task, {**includes.resolved({**theirs, **apart}),
                                  "CMakeLists.txt": lists},
                     bench.slot / "planted")

    bench.build_advice = ("A file called planted_... or probe_... is the "
                          "check's. An error in one\nmeans that a name or a "
                          "signature of yours is not as the page states.")
    return bench.once(name, lambda: bench.once("planted", configure)
                      .program(name))

"""Finds the line of a memory mistake, once the checks have met one.

The usual build is quick, and only notices. This makes a slow one, with the
sanitizers, and runs the check that failed again.
"""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path

from curriculum import places, sources

from ..building.slots import BuildFailure
from ..limits import Limits
from ..rules import CAUSES, PATTERNS, SENTENCES, pattern
from ..task import Task
from ..verdict import Result, Verdict, wrapped
from .build import built
from .lines import Place, named, place_of, quoted
from .results import run_checks

# What the sanitizers and the standard libraries say, and what it means.
SIGNS = {"use-after-": "freed", "stack-overflow": "recursion",
         r"_M_is_engaged|!this->empty\(\)": "empty",
         "out of bounds|-buffer-|__n < this->size|__pos <= size": "index"}
OUR_MESSAGE = re.compile(r"(?m)^.*: (?:Assertion '|assertion ).*\n?")


def with_the_line(verdict: Verdict, task: Task, source: sources.Source,
                  checks: list[Path], limits: Limits) -> Verdict:
    """The same verdict, naming the learner's line if memory is to blame."""
    first = verdict.failures()[0]
    if not (verdict.outcome == "crash" or first.tag == "always"
            or re.search(r"It threw: \S*range", first.text)):
        return verdict
    text = sources.as_text(source)
    marked, suspects = _marked(text)
    number = verdict.results.index(first) + 1
    for attempt in marked, source:  # Marking can spoil unusual code.
        with suppress(BuildFailure), built(
                task, attempt, places.build(), checks, traced=True) as made:
            sentence, found = _search(made[0], task, number, limits, text,
                                      suspects if attempt is marked else [])
            break
    else:
        return verdict
    if not found:
        return verdict
    located = first._replace(
        text=wrapped(sentence) + quoted(found, task, text)
        + first.text.splitlines(True)[-1],
        printed=OUR_MESSAGE.sub("", first.printed))
    return verdict._replace(
        reason=f"{named(found[0], task)}: {sentence}", results=tuple(
            located if each is first else each for each in verdict.results))


def _search(program: Path, task: Task, number: int, limits: Limits,
            text: sources.Text,
            suspects: list[Place]) -> tuple[str, list[Place]]:
    def rerun(suspect: int) -> Verdict:
        return run_checks(
            program, task, Limits(4 * limits.seconds, 2 * limits.megabytes),
            "--check", str(number), env={"PADDLEBALL_SUSPECT": str(suspect)})

    clean = rerun(0)
    if clean.outcome == "crash":
        return _from_the_trace(clean.failures()[0], text)
    guilty = [place for suspect, place in enumerate(suspects, 1)
              if clean.ok and not rerun(suspect).ok]
    return SENTENCES["no first value"], list(dict.fromkeys(guilty))


def _from_the_trace(crash: Result,
                    text: sources.Text) -> tuple[str, list[Place]]:
    """The cause, and the innermost of the learner's lines."""
    names = "|".join(map(re.escape, text))
    frame = re.search(rf"source[/\\]({names})[:(](\d+)", crash.printed)
    causes = [cause for sign, cause in SIGNS.items()
              if re.search(sign, crash.printed)]
    causes.append("division" if "FPE" in crash.printed else
                  "abort" if "ABRT" in crash.printed else "memory")
    return (SENTENCES["crash"].format(cause=CAUSES[causes[0]]),
            [(frame[1], int(frame[2]))] if frame else [])


def _marked(text: sources.Text) -> tuple[sources.Source, list[Place]]:
    """Turns each `int x;` into `int x = leftover<int>(N);`, as traced.hpp in
    tools/cmake/learner explains. The Nth place is where that was."""
    enums = re.findall(r"\benum (?:class )?(\w+)", "".join(text.values()))
    declaration = pattern(
        "unset", types="|".join([PATTERNS["number type"], *enums]))
    suspects: list[Place] = []
    marked = {}
    for file, code in text.items():
        def mark(found: re.Match[str]) -> str:
            def value(name: re.Match[str]) -> str:
                suspects.append(place_of(file, code, found.end()))
                return (f"{name[0]} = paddleball_checks::leftover<{found[2]}>"
                        f"({len(suspects)})")
            names = re.sub(r"\w+", value, found[3])
            return f"{found[1]}{found[2]} {names}"
        marked[file] = declaration.sub(mark, code).encode()
    return marked, suspects

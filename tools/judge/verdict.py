"""How the checks went, and the report that says so."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Callable
from typing import NamedTuple

from .rules import SENTENCES

MARGIN = " " * 6


class Shot(NamedTuple):
    """One run of a game, up to where a check stopped it."""
    flags: str
    steps: int
    frame: str  # a digest of the last


class Result(NamedTuple):
    """Of one check."""
    name: str
    tag: str  # the slug of the lesson that adds it, "exercise-NAME", "always"
    state: str = "not reached"  # or "passed", "failed" or "unchecked"
    text: str = ""  # why it failed or is unchecked, or a remark on a pass
    printed: str = ""  # by the game, in the run that failed
    remoteness: int = 1  # how far the failure is likely to be from its cause
    shot: Shot | None = None  # the run that failed

    def __str__(self) -> str:
        if self.state == "passed" and self.text:
            return f"note  {self.name}\n{self.text}"
        if self.state != "failed":
            return f"ok    {self.name}\n" * (self.state == "passed")
        # What a game prints must not move the cursor, or pass for a result.
        lines = [f"{MARGIN}| {re.sub(r'[^ -~¡-ÿ]', '?', line)}"[:100] + "\n"
                 for line in self.printed.expandtabs().splitlines()[-5:]]
        heading = f"{MARGIN}{SENTENCES['printed']}\n" * bool(lines)
        return f"FAIL  {self.name}\n{self.text}{heading}{''.join(lines)}"


class Verdict(NamedTuple):
    outcome: str  # "passed", "failed", "compile error", "crash", ...
    reason: str  # in one line
    preface: str = ""  # what the report says before any check
    results: tuple[Result, ...] = ()  # every check that applies, as it was run

    @property
    def ok(self) -> bool:
        return self.outcome == "passed"

    @property
    def passed(self) -> int:
        return sum(each.state == "passed" for each in self.results)

    @property
    def failed(self) -> int:
        return len(self.failures())

    def failures(self) -> list[Result]:
        """Nearest the cause first; otherwise in the order of the course."""
        failed = [each for each in self.results if each.state == "failed"]
        if self.outcome != "failed":  # The last one stopped the program.
            return failed[-1:] + failed[:-1]
        return sorted(failed, key=lambda each: each.remoteness)

    def retold(self, change: Callable[[str], str]) -> Verdict:
        """With that change made to all of our own words."""
        return self._replace(
            reason=change(self.reason), preface=change(self.preface),
            results=tuple(each._replace(text=change(each.text))
                          for each in self.results))

    @property
    def report(self) -> str:
        if not self.results:
            return self.preface
        passes = sorted((each for each in self.results
                         if each.state == "passed"),
                        key=lambda each: bool(each.text))
        notes = sum(bool(each.text) for each in passes)
        text = "".join(map(str, passes + self.failures()))
        unchecked = [each for each in self.results
                     if each.state == "unchecked"]
        for why in dict.fromkeys(each.text for each in unchecked):
            text += "".join(f"?     {each.name}\n" for each in unchecked
                            if each.text == why) + why
        if left := sum(each.state == "not reached" for each in self.results):
            text += f"That left {left} of the checks not run.\n"
        return (f"{self.preface}\n{text}{self.passed} passed, {self.failed} "
                "failed" + f", {len(unchecked)} unchecked" * bool(unchecked)
                + f", {notes} with a note" * bool(notes)
                ).lstrip()


def wrapped(sentence: str) -> str:
    return textwrap.fill(sentence, 80, initial_indent=MARGIN,
                         subsequent_indent=MARGIN) + "\n"

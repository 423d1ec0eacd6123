"""Checks each rewrite of a right answer, as a learner's own would be."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator

from curriculum import places, sources
from curriculum.lessons import Lesson
from judge import kinds
from judge.rules import SENTENCES
from judge.task import Task
from judge.verdict import Verdict

from .rewrites import REWRITES, global_state

FATES = {"passed": "pass",
         "explained": "fail, and the first failure names the variable",
         "REFUSED": "fail without their true cause"}


def try_rewrites(lesson: Lesson, text: sources.Text, seed: int,
                 matching: str = "") -> Iterator[tuple[str, str, Verdict]]:
    """The fate and the name of each that changes anything."""
    owner = places.build() / "fairness"
    owner.mkdir(parents=True, exist_ok=True)
    for rewrite in (each for each in REWRITES if matching in each.__name__):
        rewritten = rewrite(text, random.Random(seed))
        if rewritten == text:
            continue
        verdict = kinds.check(Task(lesson), {
            name: code.encode() for name, code in rewritten.items()}, owner)
        fate = "passed" if verdict.ok else "REFUSED"
        if rewrite is global_state and _names_a_variable(verdict):
            fate = "explained"
        yield fate, rewrite.__name__, verdict


def _names_a_variable(verdict: Verdict) -> bool:
    said = " ".join(word for first in verdict.failures()[:1]
                    for word in first.text.split())
    return ": inline " in said and any(
        SENTENCES[name] in said for name in ("outlives", "may outlive"))


def summary(fates: Counter[str]) -> str:
    return "\n".join(f"{fates[fate]:5}  {words}"
                     for fate, words in FATES.items())

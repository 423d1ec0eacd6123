"""What a gradebook says about the class as a whole."""

from __future__ import annotations

import re
import textwrap
from collections import Counter, defaultdict
from typing import NamedTuple

from curriculum.lessons import Lesson
from judge.verdict import Shot

from ..gradebook import Gradebook, Row
from ..marker import UNMARKED, Mark

PASSED, PARTLY, NOT_YET, NOT_BEGUN, NO_MARK = STANDINGS = (
    "passed", "some marks", "no marks yet", "not begun", "nothing to mark")
UNBUILT = "the code builds"
WATCH = re.compile(r"(?m)^ *Watch it: .*")


class Case(NamedTuple):
    """One student's failure of one check."""
    student: str
    lesson: Lesson
    mark: Mark
    sentence: str
    shot: Shot | None


class Failure(NamedTuple):
    check: str
    tag: str
    cases: list[Case]  # one for each student

    @property
    def typical(self) -> Case:
        counts = Counter(case.sentence for case in self.cases)
        return max(self.cases, key=lambda case: counts[case.sentence])


def standings(row: Row, lessons: list[Lesson]) -> dict[Lesson, str]:
    found: dict[Lesson, str] = {}
    failing = set()  # programs that an earlier lesson has refused
    for lesson in lessons:
        mark = row.marks.get(lesson)
        if not mark or mark.verdict.outcome in UNMARKED:
            found[lesson] = NO_MARK
        elif mark.is_right:
            found[lesson] = PASSED
        else:
            begun = mark.is_begun and mark.fingerprint not in failing
            found[lesson] = (PARTLY if mark.score else
                             NOT_YET if begun else NOT_BEGUN)
            failing.add(mark.fingerprint)
    return found


def failures(book: Gradebook) -> list[Failure]:
    """The commonest first. A lesson that a student has not begun would fail
    in every way, and tell us nothing."""
    found: dict[tuple[str, str], dict[int, Case]] = defaultdict(dict)
    for at, row in enumerate(book.rows):
        for lesson, standing in standings(row, list(book.totals)).items():
            if standing not in (PARTLY, NOT_YET):
                continue
            mark = row.marks[lesson]
            failed = {(each.name, each.tag): (each.text, each.shot)
                      for each in mark.verdict.failures()}
            if mark.verdict.outcome in ("compile error", "link error"):
                failed[UNBUILT, ""] = brief(mark.verdict.reason), None
            for check, (said, shot) in failed.items():
                found[check].setdefault(at, Case(
                    row.entry.name, lesson, mark,
                    _unwrapped(WATCH.sub("", said)), shot))
    return sorted((Failure(*check, list(cases.values()))
                   for check, cases in found.items()),
                  key=lambda each: -len(each.cases))


def twins(book: Gradebook) -> dict[tuple[int, ...], list[Lesson]]:
    """The places of rows that have the same code of their own, and where."""
    found = defaultdict(list)
    for lesson in book.totals:
        groups = defaultdict(list)
        for at, row in enumerate(book.rows):
            mark = row.marks.get(lesson)
            if mark and mark.fingerprint and not mark.copied:
                groups[mark.fingerprint].append(at)
        for group in groups.values():
            if len(group) > 1:
                found[tuple(group)].append(lesson)
    return found


def brief(reason: str) -> str:
    """Without the folders and archives that a compiler's file came in."""
    return re.sub(r"^[^:]*/(?=[^:/]+:\d)", "", reason)


def _unwrapped(said: str) -> str:
    """A line that is set in further is a tool's own, and keeps its shape."""
    return re.sub(r"(?m)^(\S.*)\n(?=\S)", r"\1 ",
                  textwrap.dedent(said).strip("\n"))

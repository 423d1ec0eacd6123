"""Gives a submission its verdict, its score and its notes."""

from __future__ import annotations

import threading
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from curriculum import CourseError, sources
from curriculum.sources import Source
from judge import kinds
from judge.console import note
from judge.limits import Limits
from judge.task import Task
from judge.verdict import Result, Verdict
from judge.workers import in_parallel

from ..handin import Ambiguous, Refused, Unusable
from ..handin.download import Submission
from ..handin.program import Program
from ..handin.search import find_copies
from ..packages import install_for
from .provenance import Ours, fingerprint, whereabouts
from .retelling import for_student, game_of

UNMARKED = (Unusable.result, Ambiguous.result, Refused.result)
ELSEWHERE = "All run in the container that docs/getting-started.md sets up."
STRAY = "This code is from another part of the course, so it scores 0."


class Mark(NamedTuple):
    name: str
    verdict: Verdict  # with a result for every check, reached or not
    score: int
    total: int
    notes: list[str]  # for the student too: what was read, and what was not
    copied: str = ""  # for the instructor: whose code it is, if it is ours
    fingerprint: str = ""  # of the code that was marked
    is_begun: bool = True  # unless the hand-in shows that it is not
    now_on: str = ""  # the slug of the lesson that their workspace is on
    is_later_code: bool = False  # Their workspace has none from this lesson.

    @property
    def is_right(self) -> bool:
        """As far as this computer can tell."""
        return self.verdict.ok or (self.verdict.outcome == "unchecked"
                                   and self.score == self.total)

    @property
    def unchecked(self) -> str:
        """A note of the checks that this computer could not run, if any."""
        count = sum(each.state == "unchecked" for each in self.verdict.results)
        return (f"{count} of the checks could not be run on the marker's "
                "computer, so the mark is of the others. "
                + _remedy(self.verdict.results)) if count else ""


class Marker:
    """The total is the number of checks that the starter does not pass, and
    each check that a submission does not pass costs it one."""

    def __init__(self, task: Task, limits: Limits) -> None:
        if task.lesson.is_prologue:
            raise CourseError(f"{task} has no checks")
        self.task = task._replace(elsewhere=Path("submission"))
        self.limits = limits
        self.verdicts: dict[str, Verdict] = {}  # by the code's digest
        self.sources: dict[str, Source] = {}  # that fail, by fingerprint
        self._turns: dict[str, threading.Lock] = {}
        install_for(task)
        starter = task.work.starter()
        answer = (task.exercise.solution() if task.exercise
                  else task.lesson.source())
        right, untouched = in_parallel(self._check, [answer, starter],
                                       [self.task])
        if right.outcome not in ("passed", "unchecked"):
            note(right.report)
            raise CourseError(f"our own answer to {task} does not pass, so no "
                              "mark would be fair")
        self.plan = tuple(Result(each.name, each.tag)
                          for each in right.results)
        self.possible = right.passed  # Some may not run on this computer.
        # The blank game passes, and no check measures what is added to it.
        self.total = self.possible - (0 if task.game else untouched.passed)
        if not self.total and right.ok:
            raise CourseError(f"the starter of {task} passes every check")
        if not self.total:
            raise CourseError(
                f"{task} cannot be marked here, since none of the checks that "
                "it adds can run. " + _remedy(each for each in right.results
                                              if each.tag == task.tags[-1]))
        self.ours = Ours(task.lesson, answer, starter)

    def mark(self, submission: Submission, owner: Path) -> Mark:
        try:
            copies = find_copies(submission.folder, self.task.work)
            program, verdict = self._best(self._theirs(copies.programs), owner)
        except Unusable as cause:
            return self._unmarked(submission, cause)
        except Exception as error:  # One student must not stop the class.
            return self._unmarked(submission, Refused(
                f"reading or running it went wrong: {error}"))
        verdict = self._whole(
            for_student(verdict, self.task, program, submission.name))
        score = max(0, self.total - max(0, self.possible - verdict.passed))
        code = fingerprint(program.source)
        if not verdict.ok:
            self.sources[code] = program.source
        where = whereabouts(copies, self.task.lesson)
        # A new program's starter passes nothing, so any old one would score.
        is_stray = verdict.outcome not in ("passed", "unchecked") and (
            where.is_other_program or code in self.ours.unbegun)
        mark = Mark(submission.name, verdict, 0 if is_stray else score,
                    self.total, submission.notes + program.notes,
                    self.ours.notes.get(code, ""), code,
                    is_begun=not (is_stray or where.is_short
                                  or code in self.ours.unbegun),
                    now_on=copies.now_on,
                    is_later_code=where.is_past and not is_stray)
        if is_stray and score:
            mark.notes.append(STRAY)
        others = set(map(game_of, copies.programs)) - {game_of(program), ""}
        if self.task.game and others:
            mark.notes.append(f"Not marked: {', '.join(sorted(others))}.")
        mark.notes.extend(filter(None, [mark.unchecked]))
        return mark

    def _theirs(self, programs: list[Program]) -> list[Program]:
        """A game that `new` wrote passes, and would hide one that they did."""
        return [each for each in programs if not (
            self.task.game and fingerprint(each.source) in self.ours.notes)
            ] or programs

    def _best(self, programs: list[Program],
              owner: Path) -> tuple[Program, Verdict]:
        tried = []
        for program in programs:
            tried.append((program, self._check(program.source, owner)))
            if tried[-1][1].ok:
                break
        return max(tried, key=lambda each: each[1].passed)

    def _check(self, source: Source, owner: Path) -> Verdict:
        """Identical code is checked once, whichever worker meets it first."""
        digest = sources.digest(source)
        with self._turns.setdefault(digest, threading.Lock()):
            if digest not in self.verdicts:
                self.verdicts[digest] = kinds.check(self.task, source, owner,
                                                    self.limits)
            return self.verdicts[digest]

    def _unmarked(self, submission: Submission, cause: Unusable) -> Mark:
        verdict = Verdict(cause.result, str(cause),
                          f"This could not be marked: {cause}.\n", self.plan)
        return Mark(submission.name, verdict, 0, self.total, submission.notes)

    def _whole(self, verdict: Verdict) -> Verdict:
        """Code that does not build, or dies at once, has reached none."""
        named = {each.name for each in verdict.results}
        return verdict._replace(results=(
            *(each for each in self.plan if each.name not in named),
            *verdict.results))


def _remedy(results: Iterable[Result]) -> str:
    """For the checks that could not run. A reason may end in a command, so
    brackets keep it from what follows."""
    reasons = dict.fromkeys(" ".join(each.text.split()) for each in results
                            if each.state == "unchecked")
    return " ".join([ELSEWHERE, *(f"({each})" for each in reasons)])

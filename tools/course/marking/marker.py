"""Gives a submission its verdict, its score and its notes."""

from __future__ import annotations

import os
from pathlib import Path
from typing import NamedTuple

from curriculum import CourseError, sources
from curriculum.catalogue import all_lessons
from curriculum.places import COURSE
from curriculum.sources import Source
from judge import kinds
from judge.console import note
from judge.limits import Limits
from judge.task import Task
from judge.verdict import Result, Verdict
from judge.workers import in_parallel

from .. import workspace
from ..handin import Refused, Unusable
from ..handin.download import Submission
from ..handin.program import Program
from ..handin.search import find_program


class Mark(NamedTuple):
    name: str
    verdict: Verdict  # with a result for every check, reached or not
    score: int
    total: int
    notes: list[str]  # for the student too: what was read, and what was not
    copied: str = ""  # for the instructor: whose code it is, if it is ours


class Marker:
    """The total is the number of checks that the starter does not pass, and
    each check that a submission does not pass costs it one."""

    def __init__(self, task: Task, limits: Limits) -> None:
        if task.lesson.is_prologue:
            raise CourseError(f"{task} has no checks")
        self.task = task._replace(elsewhere=Path("submission"))
        self.limits = limits
        starter = task.work.starter()
        answer = (task.exercise.solution() if task.exercise
                  else task.lesson.source())
        right, untouched = in_parallel(
            lambda source, owner: kinds.check(self.task, source, owner,
                                              limits),
            [answer, starter], [self.task])
        if not right.ok:
            note(right.report)
            raise CourseError(f"our own answer to {task} does not pass, so "
                              "no mark would be fair")
        self.plan = tuple(Result(each.name, each.tag)
                          for each in right.results)
        self.total = len(self.plan) - untouched.passed
        if not self.total:
            raise CourseError(f"the starter of {task} passes every check")
        self.ours = {_words(each.source()): f"Our {each}, unchanged."
                     for each in all_lessons()}
        self.ours[_words(answer)] = "Our own answer, unchanged."
        self.ours[_words(starter)] = "The starter, unchanged."

    def mark(self, submission: Submission, owner: Path) -> Mark:
        try:
            program = find_program(submission.folder, self.task.work)
            verdict = kinds.check(self.task, program.source, owner,
                                  self.limits)
        except Unusable as cause:
            return self._unmarked(submission, cause)
        except Exception as error:  # One student must not stop the class.
            return self._unmarked(submission, Refused(
                f"reading or running it went wrong: {error}"))
        verdict = self._whole(self._for_student(verdict, program, submission))
        lost = len(self.plan) - verdict.passed
        return Mark(submission.name, verdict, max(0, self.total - lost),
                    self.total, submission.notes + program.notes,
                    self.ours.get(_words(program.source), ""))

    def _for_student(self, verdict: Verdict, program: Program,
                     submission: Submission) -> Verdict:
        """With their own paths, and commands that work in their workspace."""
        folder = f"{self.task.folder}{os.sep}"
        theirs = self.task._replace(elsewhere=None)
        kept = workspace.passed_folder(theirs.lesson, theirs.exercise)
        place = "/".join(kept.parts[-2:])
        command = theirs.run_command
        if any(f"{place}/" in path for path in program.origins.values()):
            command = (f"{COURSE} run {theirs.lesson.number} "
                       f"--dir workspace/{place}")
        retold = verdict.retold(lambda text: program.with_paths(
            text, folder, "").replace(self.task.run_command, command))
        return retold._replace(reason=program.with_paths(
            verdict.reason, folder, f"{submission.name}/"))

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


def _words(source: Source) -> frozenset[str]:
    """The same however the files are named, and their lines are ended."""
    return frozenset(" ".join(text.split())
                     for text in sources.as_text(source).values())

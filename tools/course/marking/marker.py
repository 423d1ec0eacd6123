"""Gives a submission its verdict, its score and its notes."""

from __future__ import annotations

import os
import re
import threading
from pathlib import Path
from typing import NamedTuple

from curriculum import CourseError, sources
from curriculum.catalogue import all_lessons
from curriculum.own_game import own_game
from curriculum.places import COURSE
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
from ..handin.search import Copies, find_copies
from ..packages import install_for

UNMARKED = (Unusable.result, Ambiguous.result, Refused.result)
KEPT_COPY = re.compile(
    r"(?:^|/)((?:passed|solved|best|left|backups)/[\w-]+)/")

ELSEWHERE = "All run in the container that docs/getting-started.md sets up."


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
    def unchecked(self) -> str:
        """A note of the checks that this computer could not run, if any."""
        reasons = [" ".join(each.text.split()) for each in self.verdict.results
                   if each.state == "unchecked"]
        return (f"{len(reasons)} of the checks could not be run on the "
                "marker's computer, so the mark is of the others. "
                + " ".join([*dict.fromkeys(reasons), ELSEWHERE])
                ) if reasons else ""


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
            note(right.report)
            raise CourseError(f"none of the checks that {task} adds can run "
                              f"on this computer. {ELSEWHERE}")
        self.ours = {fingerprint(each.source()): f"Our {each}, unchanged."
                     for each in all_lessons()}
        self.ours[fingerprint(answer)] = "Our own answer, unchanged."
        self.ours[fingerprint(starter)] = "The starter, unchanged."
        self.earlier = [each for each in all_lessons()
                        if task.lesson in each.later()]
        self.unbegun = {fingerprint(starter), *(
            fingerprint(each.source()) for each in self.earlier)}

    def mark(self, submission: Submission, owner: Path) -> Mark:
        try:
            copies = find_copies(submission.folder, self.task.work)
            program, verdict = self._best(copies, owner)
        except Unusable as cause:
            return self._unmarked(submission, cause)
        except Exception as error:  # One student must not stop the class.
            return self._unmarked(submission, Refused(
                f"reading or running it went wrong: {error}"))
        verdict = self._whole(self._for_student(verdict, program, submission))
        lost = max(0, self.possible - verdict.passed)
        code = fingerprint(program.source)
        if not verdict.ok:
            self.sources[code] = program.source
        elsewhere = not copies.are_kept and copies.now_on not in (
            "", self.task.lesson.slug)
        behind = elsewhere and any(each.slug == copies.now_on
                                   for each in self.earlier)
        mark = Mark(submission.name, verdict, max(0, self.total - lost),
                    self.total, submission.notes + program.notes,
                    self.ours.get(code, ""), code,
                    is_begun=not (behind or code in self.unbegun),
                    now_on=copies.now_on,
                    is_later_code=elsewhere and not behind)
        mark.notes.extend(filter(None, [mark.unchecked]))
        return mark

    def _best(self, copies: Copies, owner: Path) -> tuple[Program, Verdict]:
        tried = []
        for program in copies.programs:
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

    def _for_student(self, verdict: Verdict, program: Program,
                     submission: Submission) -> Verdict:
        """With their own paths, and commands that work in their workspace."""
        folder = f"{self.task.folder}{os.sep}"
        command = self.task._replace(elsewhere=None).run_command
        origin = min(program.origins.values())
        if self.task.game:
            named = re.search(r"(?:^|/)games/([\w-]+)/", origin)
            command = Task(own_game(named[1] if named else "")).run_command
        elif kept := KEPT_COPY.search(origin):
            command = (f"{COURSE} run {self.task.lesson.number} "
                       f"--dir workspace/{kept[1]}")
        retold = verdict.retold(lambda text: program.with_paths(
            text, folder, "").replace(self.task.run_command, command))
        return retold._replace(
            results=tuple(map(spelt_out, retold.results)),
            reason=program.with_paths(verdict.reason, folder,
                                      f"{submission.name}/"))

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


def spelt_out(result: Result) -> Result:
    """A shot's short name means nothing on the student's computer."""
    return result._replace(text=re.sub(
        r"--shot \S+", lambda name: result.shot.flags if result.shot
        else name[0], result.text))


def fingerprint(source: Source) -> str:
    """The same however the files are named, and their lines spaced and ended.
    It is of bytes, to which a no-break space is no space, as to a compiler."""
    texts = sorted(
        b"\n".join(b" ".join(line.split()) for line in text.splitlines()
                   if line.strip())
        for name, text in sources.as_stored(source).items()
        if not sources.is_picture(name))
    return sources.digest({str(at): text for at, text in enumerate(texts)})

"""`check`: run the checks on the learner's code, once or at every save."""

import argparse
import os
import time
from pathlib import Path
from typing import Optional

from curriculum import CourseError, sources
from curriculum.places import COURSE, shown
from judge import kinds
from judge.console import note, quoted
from judge.limits import Limits
from judge.task import Task
from judge.verdict import Verdict

from .. import progress, shelving
from ..marking import junit
from ..packages import install_for
from ..task import choose, program_of


def check(args: argparse.Namespace) -> int:
    task = choose(args.lesson, args.exercise, args.dir, args.game)
    task = kinds.with_checks(task, args.checks)
    limits = Limits(args.time_limit, args.memory_limit)
    if task.lesson.is_prologue:
        if args.junit:
            junit.write(args.junit, Verdict("passed", ""), task)
        print(f"There is nothing to check in {task}. Move on with "
              f"{COURSE} next")
        return 0
    if args.watch:
        _watch(task, limits, args.junit)
    passed = check_once(task, limits, args.junit)
    if not task.elsewhere:
        print(_advice(task, passed))
    return 0 if passed else 1


def check_once(task: Task, limits: Limits = Limits(),
               report: Optional[Path] = None) -> bool:
    install_for(task)
    program = program_of(task)
    source, folder = program.source, shown(task.folder) + os.sep
    aim = "what is asked of any game" if task.game else task
    print(f"Checking {shown(task.folder)} against {aim}", flush=True)
    for remark in program.notes:
        note(remark)
    if task.lesson.is_restart and source == task.lesson.starter():
        verdict = Verdict("missing", "Nothing is typed yet.", "Nothing is "
                          f"typed yet. {shown(task.lesson.page)} lists each "
                          "file.")
    else:
        verdict = kinds.check(task, source, task.owner, limits).retold(
            lambda text: program.with_paths(text, folder, folder))
    print(verdict.report, flush=True)
    if report:
        junit.write(report, verdict, task)
    if verdict.failed > 1:
        note(f"Begin with the first failure:  {verdict.failures()[0].name}")
    if verdict.outcome == "unchecked":
        note("Nothing failed, but this is not a pass. The checks marked ? run "
             "on Linux, and in\nthe container that docs/getting-started.md "
             "sets up. Or try them for yourself,\nand move on with "
             f"{COURSE} next --skip")
    if not (task.elsewhere or task.game):
        record(task, source, verdict)
    return verdict.ok


def record(task: Task, source: sources.Source, verdict: Verdict) -> None:
    with progress.editing() as (now, batch):
        now.on_exercise = bool(task.exercise)
        if task.exercise:
            now.exercise = task.exercise.name
        elif not now.lesson:  # The progress file was lost, or damaged.
            now.lesson = task.lesson.slug
        if verdict.ok:
            shelving.keep_pass(batch, now, task, source)
        elif not task.private_checks:  # which would add to the count
            shelving.keep_attempt(batch, now, task, source, verdict.passed)


def _advice(task: Task, passed: bool) -> str:
    if task.game:
        name = quoted(task.game.name)
        return (f"Show it to someone:  {COURSE} share game.html --game {name}"
                if passed else "docs/own-game.md says what each check asks.")
    if task.exercise:
        flag = f"--exercise {task.exercise.name}"
        return (f"Compare with ours:  {COURSE} solution {flag}" if passed
                else f"For a hint:  {COURSE} hint {flag}")
    if not passed:
        return f"For a hint:  {COURSE} hint"
    if task.lesson.slug != progress.load().lesson:
        return (f"To carry on from here, with this code:  {COURSE} start "
                f"{task.lesson.number} --keep")
    if not task.lesson.followers:
        return (f"That ends {task.lesson.part}.\nFor the other parts:  "
                f"{COURSE} list")
    return f"Move on:  {COURSE} next" + "".join(
        f"\nOr to {branch}:  {COURSE} next {branch.number}"
        for branch in task.lesson.followers[1:])


def _watch(task: Task, limits: Limits, report: Optional[Path]) -> None:
    """Ends only when interrupted."""
    seen = program_of(task).source
    while True:
        try:
            check_once(task, limits, report)
        except CourseError as error:
            note(f"course: {error}")
        print("Waiting for you to save a change. Ctrl+C stops.\n", flush=True)
        checked = seen
        # An editor may save in several steps: wait for two looks to agree.
        settled = False
        while seen == checked or not settled:
            time.sleep(0.2)
            try:
                latest = program_of(task).source
            except (CourseError, FileNotFoundError):
                latest = {}  # If that lasts, the check will say why.
            seen, settled = latest, latest == seen

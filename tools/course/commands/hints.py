"""`hint` and `solution`: help, a little at a time or all at once."""

import argparse

from curriculum import diffs, sources
from curriculum.places import COURSE, shown
from judge.console import note
from judge.kinds import kind_of
from judge.task import Task

from .. import progress
from ..handin.search import read_folder
from ..task import choose
from .diff import print_diff

NEAR = 10  # lines of their own, in code that is still much like ours


def hint(args: argparse.Namespace) -> int:
    task = _task(args)
    hints = (task.exercise or task.lesson).hints()
    if not hints:
        print(f"There are no hints for {task}. Read {shown(task.lesson.page)}")
        return 0
    with progress.editing() as (now, _):
        counts, key = ((now.exercise_hints, task.exercise.name)
                       if task.exercise
                       else (now.lesson_hints, task.lesson.slug))
        counts[key] = revealed = min(counts.get(key, 0) + 1, len(hints))
    for number, text in enumerate(hints[:revealed], 1):
        print(f"Hint {number} of {len(hints)} for {task}:\n\n{text}\n")
    if revealed == len(hints):
        print(f"That is every hint. {COURSE} solution shows the answer.")
    return 0


def solution(args: argparse.Namespace) -> int:
    task = _task(args)
    if task.lesson.is_prologue:
        print(f"There is nothing to solve in {task}.")
        return 0
    starter, ours = task.lesson.starter(), task.lesson.source()
    if task.exercise:
        starter, ours = task.exercise.starter(), task.exercise.solution()
        print(task.exercise.explanation() + "\n")
    owns = kind_of(task.work).owns
    theirs = read_folder(task.folder, owns).source or starter
    if _own_lines(theirs, ours) > diffs.changed_lines(starter, ours) + NEAR:
        note(f"Your code has gone its own way, so here is the step of {task} "
             f"as we take it in ours.\n{COURSE} diff mine "
             f"{task.lesson.number} compares the two in full.")
        theirs = starter
    else:
        note(f"From your code (-) to ours (+), for {task}:")
    if not print_diff(theirs, ours):
        print("Nothing remains: your code is the same as ours.")
    return 0


def _own_lines(theirs: sources.Source, ours: sources.Source) -> int:
    """How many of their lines we do not have, however each is laid out."""
    patch = diffs.patch(theirs, ours, "--ignore-all-space")
    return patch.count("\n-") - patch.count("\n--- ")


def _task(args: argparse.Namespace) -> Task:
    """Unless told otherwise, whatever was last started or checked."""
    if args.lesson is None and args.exercise is None:
        return choose(None, "" if progress.load().on_exercise else None)
    return choose(args.lesson, args.exercise)

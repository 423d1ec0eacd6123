"""`new`: begin a game of the learner's own."""

import argparse
import re

from curriculum import CourseError, sources
from curriculum.catalogue import find_lesson
from curriculum.own_game import own_game
from curriculum.places import COURSE, ROOT, shown
from judge.rules import SENTENCES, pattern
from judge.task import Task

from .. import progress, shelving, workspace


def new(args: argparse.Namespace) -> int:
    name = re.sub(r"[ _]+", "-", args.name.strip().lower())
    if not pattern("game name").fullmatch(name):
        raise CourseError(f"{ascii(args.name)} will not do. "
                          + SENTENCES["game name"])
    task = Task(own_game(name))
    with progress.editing() as (now, batch):
        if task.folder.exists() and any(task.folder.iterdir()):
            raise CourseError(f"you have {task} already, in "
                              f"{shown(task.folder)}; choose another name")
        files, what = ((task.lesson.starter(), "a small game that runs")
                       if args.origin is None else _code_at(args.origin, now))
        batch.folder(task.folder, files)
    page = ROOT / f"docs/capstone-{name}.md"
    print(f"You have a new game, {name}.\n  Read   "
          f"{shown(page if page.exists() else ROOT / 'docs/own-game.md')}\n"
          f"  Edit   {shown(task.folder)} ({what})\n"
          f"  Play   {task.run_command}\n"
          f"  Check  {COURSE} check --game {name}\n"
          f"  Share  {COURSE} share {name}.html --game {name}")
    return 0


def _code_at(word: str, now: progress.Progress) -> tuple[sources.Source, str]:
    """Their latest for that lesson, without its tests; or else ours."""
    lesson = find_lesson(word)
    if lesson.is_prologue or lesson.has_own_window:
        raise CourseError(f"{lesson} does not use pb::run, so no game can "
                          "start from it")
    top = Task(lesson).folder
    latest = (workspace.source_in(top, sources.is_code)
              if now.lesson == lesson.slug else {})
    if latest == lesson.starter():
        latest = {}
    earlier = shelving.earlier_work(now, lesson)
    theirs = latest or (earlier.files if earlier else {})
    code = {name: text for name, text in (theirs or lesson.source()).items()
            if sources.is_code(name) and not (
                lesson.is_project and sources.is_test(name))}
    return ({**workspace.levels_in(top), **code},
            f"{'your' if theirs else 'our'} code from {lesson}")

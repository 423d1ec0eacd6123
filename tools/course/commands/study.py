"""`list`, `start` and `next`: a learner's way through the course."""

import argparse
from typing import Optional

from curriculum import CourseError, places, sources
from curriculum.catalogue import all_lessons, find_lesson
from curriculum.lessons import Exercise, Lesson
from curriculum.places import COURSE, shown
from judge.kinds import kind_of
from judge.task import Task

from .. import progress, workspace
from ..handin.search import read_folder
from ..task import choose, current_lesson, program_of
from .check import check_once, record


def list_lessons(_: argparse.Namespace) -> int:
    now, above = progress.load(), None
    for lesson in all_lessons():
        here = ">" if lesson.slug == now.lesson else " "
        done = "[x]" if lesson.slug in now.passed else "[ ]"
        exercises = "  ".join(
            f"[{'x' if each.name in now.solved else ' '}] {each.name}"
            for each in lesson.exercises())
        if lesson.follows and lesson.follows is not above:
            print(f"{'':9}(after lesson {lesson.follows.number})")
        above = lesson
        print(f"{here} {'' if lesson.is_prologue else done:3} "
              f"{lesson.number:2} {lesson.slug:20}{exercises}".rstrip())
    print("\n> is where you are, and [x] has passed. Exercises are on the "
          "right.")
    return 0


def start(args: argparse.Namespace) -> int:
    lesson = args.lesson
    if lesson is None and args.exercise == "":
        lesson = current_lesson(progress.load()).slug
    task = choose(lesson, args.exercise)
    if task.exercise and (args.keep or args.own):
        raise CourseError("--keep and --own are for a lesson, not an exercise")
    if task.exercise:
        _start_exercise(task.exercise)
    elif args.own:
        _enter(task.lesson, _own_starter(task.lesson))
    else:
        _enter(task.lesson, None if args.keep else task.lesson.starter())
    return 0


def _own_starter(lesson: Lesson) -> sources.Source:
    if lesson.is_restart or not lesson.follows:
        raise CourseError(f"{lesson} begins a new program")
    if own := read_folder(workspace.passed_folder(lesson.follows),
                          kind_of(lesson.follows).owns).source:
        return {**own, **lesson.given()}
    raise CourseError(f"no code of yours has passed {lesson.follows}")


def next_lesson(args: argparse.Namespace) -> int:
    now = progress.load()
    lesson = current_lesson(now)
    ways = lesson.followers
    if args.lesson is not None:
        ways = [find_lesson(args.lesson)]
        if ways[0].follows is not lesson:
            raise CourseError(f"{ways[0]} does not follow {lesson}")
    if not (lesson.is_prologue or args.skip):
        task = Task(lesson)
        source = program_of(task).source
        if now.passed.get(lesson.slug) == sources.digest(source):
            record(task, source, True)  # An old pass has no copy yet.
        elif not check_once(task):
            print(f"To move on all the same:  {COURSE} next --skip")
            return 1
    if ways:
        _enter(ways[0], ways[0].starter() if ways[0].is_restart else None)
    else:
        print("That was the last lesson on this path. Your game is in "
              f"{shown(places.workspace())}")
    return 0


def _enter(lesson: Lesson, code: Optional[sources.Source]) -> None:
    """With no `code`, the workspace stays as it is."""
    with progress.editing() as now:
        if code is not None and not lesson.is_prologue:
            kinds = [kind_of(each) for each in all_lessons()
                     if each.slug in (now.lesson, lesson.slug)]
            workspace.replace(
                places.workspace(), code, f"before-{lesson.slug}",
                lambda name: any(kind.owns(name) for kind in kinds))
        elif lesson.given_names:
            workspace.hand_over(lesson)
        now.lesson, now.on_exercise = lesson.slug, False
        now.lesson_hints.pop(lesson.slug, None)
    print(f"You are on {lesson}.\n  Read   {shown(lesson.page)}")
    if lesson.is_prologue:
        print(f"  Run    {COURSE} run {lesson.number}\n"
              f"  Then   {COURSE} next (this lesson has nothing to type)")
        return
    holds = ("your own code, carried on" if code != lesson.starter()
             else "a new program: write its files from the page"
             if lesson.is_restart else "the previous lesson's code")
    if lesson.given_names:
        print(f"  New    {', '.join(lesson.given_names)}, from the course")
    print(f"  Edit   {shown(places.workspace())} ({holds})\n"
          f"  Play   {COURSE} run mine\n  Check  {COURSE} check")


def _start_exercise(exercise: Exercise) -> None:
    task = Task(exercise.lesson, exercise)
    with progress.editing() as now:
        workspace.replace(task.folder, exercise.starter(), exercise.name,
                          kind_of(exercise).owns)
        now.exercise, now.on_exercise = exercise.name, True
        now.exercise_hints.pop(exercise.name, None)
    print(f"{exercise.task()}\n\n  Edit   {shown(task.folder)}\n"
          f"  Play   {task.run_command}\n"
          f"  Check  {COURSE} check --exercise\n  Stuck  {COURSE} hint")
    for other in exercise.lesson.exercises():
        if other != exercise:
            print(f"  Also   {COURSE} start --exercise {other.name}")

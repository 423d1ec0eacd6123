"""`list`, `start` and `next`: a learner's way through the course."""

import argparse

from curriculum import CourseError, places, sources
from curriculum.catalogue import all_lessons, find_lesson
from curriculum.lessons import Lesson
from curriculum.places import COURSE, shown
from judge.task import Task
from judge.verdict import Verdict

from .. import progress, shelving
from ..entering import enter, start_exercise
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
    if task.exercise and (args.keep or args.own or args.resume):
        raise CourseError("--keep, --own and --resume are for a lesson, not "
                          "an exercise")
    if task.exercise:
        start_exercise(task.exercise)
    elif args.resume:
        enter(task.lesson, _earlier_work(task.lesson), "as you left it")
    elif args.own:
        enter(task.lesson, *_own_starter(task.lesson))
    else:
        enter(task.lesson, None if args.keep else task.lesson.starter())
    return 0


def _earlier_work(lesson: Lesson) -> sources.Source:
    if copy := shelving.earlier_work(progress.load(), lesson):
        return copy.files
    raise CourseError(f"no code of yours is kept for {lesson}")


def _own_starter(lesson: Lesson) -> tuple[sources.Source, str]:
    """From the nearest lesson before that they have worked on."""
    if lesson.is_restart or not lesson.follows:
        raise CourseError(f"{lesson} begins a new program")
    now, step, given = progress.load(), lesson, lesson.given()
    while not step.is_restart and step.follows:
        step = step.follows
        if own := shelving.own_code(now, step):
            return ({**given, **own, **lesson.given()},
                    f"your own code, from lesson {step.number}")
        given = {**step.given(), **given}
    raise CourseError(f"no code of yours has passed {lesson.follows}, and "
                      "none is kept for the lessons that lead to it")


def next_lesson(args: argparse.Namespace) -> int:
    now = progress.load()
    lesson = current_lesson(now)
    steps = (lesson.followers[:1] if args.lesson is None
             else _steps(lesson, find_lesson(args.lesson)))
    if not (lesson.is_prologue or args.skip):
        task = Task(lesson)
        source = program_of(task).source
        if now.passed.get(lesson.slug) == sources.digest(source):
            record(task, source, Verdict("passed", ""))  # It may have no copy.
        elif not check_once(task):
            words = " ".join(filter(None, ["next", args.lesson, "--skip"]))
            print(f"To move on all the same:  {COURSE} {words}")
            return 1
    if not steps:
        print("That was the last lesson on this path. Your game is in "
              f"{shown(places.workspace())}")
    elif any(each.is_restart for each in steps):
        enter(steps[-1], steps[-1].starter())
    else:
        enter(steps[-1], None, left_out=steps[:-1])
    return 0


def _steps(lesson: Lesson, goal: Lesson) -> list[Lesson]:
    """Those after the one, up to and including the other."""
    if goal not in lesson.later():
        raise CourseError(f"{goal} does not follow {lesson}; to go there, "
                          f"use {COURSE} start {goal.number}")
    return [each for each in lesson.later()
            if each is goal or goal in each.later()]

"""Puts a learner on a lesson or an exercise, and tells them what to do."""

from collections.abc import Sequence
from typing import Optional

from curriculum import places, sources
from curriculum.catalogue import all_lessons
from curriculum.lessons import Exercise, Lesson
from curriculum.places import COURSE, shown
from judge.kinds import kind_of
from judge.task import Task

from . import progress, shelving, workspace


def enter(lesson: Lesson, code: Optional[sources.Source], holds: str = "",
          left_out: Sequence[Lesson] = ()) -> None:
    """With no `code`, the workspace stays as it is."""
    with progress.editing() as (now, batch):
        before = now.lesson
        both = [each for each in all_lessons()
                if each.slug in (now.lesson, lesson.slug)]
        for each in both:
            if each is not lesson:
                shelving.leave(batch, now, each)
        if code is None:
            workspace.hand_over(batch, [*left_out, lesson])
        elif not lesson.is_prologue:
            workspace.replace(
                batch, places.workspace(), code, f"before-{lesson.slug}",
                lambda name: any(kind_of(each).owns(name) for each in both))
        now.lesson, now.on_exercise = lesson.slug, False
        now.lesson_hints.pop(lesson.slug, None)
    print(f"You are on {lesson}.\n  Read   {shown(lesson.page)}")
    if lesson.is_prologue:
        print(f"  Run    {COURSE} run {lesson.number}\n"
              f"  Then   {COURSE} next (this lesson has nothing to type)")
        return
    holds = holds or ("your own code, carried on" if code is None
                      else "a new program: write its files from the page"
                      if lesson.is_restart else "the previous lesson's code")
    if given := [name for each in (*left_out, lesson)
                 for name in each.given_names]:
        print(f"  New    {', '.join(given)}, from the course")
    print(f"  Edit   {shown(places.workspace())} ({holds})\n"
          f"  Play   {COURSE} run mine\n  Check  {COURSE} check")
    if left_out:
        print("The checks may still ask for what you have left out. To see "
              f"it:  {COURSE} diff {before} {left_out[-1].number}")
    _mention_earlier_work(now, lesson)


def _mention_earlier_work(now: progress.Progress, lesson: Lesson) -> None:
    copy = shelving.earlier_work(now, lesson)
    here = workspace.own_files(places.workspace())
    if copy and any(name not in here or here[name].read() != text
                    for name, text in copy.files.items()):
        print(f"You have other code for this lesson in "
              f"{shown(places.workspace() / copy.place)}\n"
              f"To take that up:  {COURSE} start {lesson.number} --resume")


def start_exercise(exercise: Exercise) -> None:
    task = Task(exercise.lesson, exercise)
    with progress.editing() as (now, batch):
        workspace.replace(batch, task.folder, exercise.starter(),
                          exercise.name, kind_of(exercise).owns)
        now.exercise, now.on_exercise = exercise.name, True
        now.exercise_hints.pop(exercise.name, None)
    print(f"{exercise.task()}\n\n  Edit   {shown(task.folder)}\n"
          f"  Play   {task.run_command}\n"
          f"  Check  {COURSE} check --exercise\n  Stuck  {COURSE} hint")
    for other in exercise.lesson.exercises():
        if other != exercise:
            print(f"  Also   {COURSE} start --exercise {other.name}")

"""Works out which code a command means, and reads it."""

from __future__ import annotations

from pathlib import Path

from curriculum import CourseError, places, sources
from curriculum.catalogue import (all_exercises, all_lessons, find_exercise,
                                  find_lesson)
from curriculum.lessons import Exercise, Lesson
from curriculum.own_game import own_game
from curriculum.places import COURSE, shown
from judge.kinds import kind_of
from judge.task import Task

from .handin import Unusable
from .handin.program import Program
from .handin.search import read_folder, read_path
from .progress import Progress, load


def program_of(task: Task) -> Program:
    """The learner's code, which must exist."""
    try:
        program = (read_path(task.folder, task.work)
                   if task.elsewhere and task.folder.exists()
                   else read_folder(task.folder, kind_of(task.work).owns))
    except Unusable as error:
        raise CourseError(f"{shown(task.folder)}: {error}") from None
    if program.has_code:
        return program
    problem = f"there is no .cpp file in {shown(task.folder)}"
    if task.elsewhere or task.game:
        raise CourseError(problem)
    if program.source:  # Starting would take their headers away.
        raise CourseError(f"{problem}; a program needs a main.cpp")
    flag = f" --exercise {task.exercise.name}" if task.exercise else ""
    raise CourseError(f"{problem}; begin with {COURSE} start "
                      f"{task.lesson.number}{flag}")


def choose(lesson_name: str | None, exercise_name: str | None = None,
           folder: str | None = None, game: str | None = None) -> Task:
    """`exercise_name` is "" for a bare --exercise, and None for none. So is
    `game`."""
    elsewhere = Path(folder).resolve() if folder is not None else None
    if game is not None:
        if lesson_name is not None or exercise_name is not None:
            raise CourseError("--game takes the place of a lesson or an "
                              "exercise; give only one")
        return Task(own_game(game if elsewhere else _game_called(game)), None,
                    elsewhere)
    if exercise_name and exercise_name.isdigit() and lesson_name is None:
        lesson_name, exercise_name = exercise_name, ""  # --exercise 5
    lesson = find_lesson(lesson_name) if lesson_name is not None else None
    if exercise_name is None:
        return Task(lesson or current_lesson(load()), None, elsewhere)
    exercise = (find_exercise(exercise_name) if exercise_name
                else _likeliest_exercise(lesson, load()))
    if lesson and exercise.lesson != lesson:
        raise CourseError(f"{exercise} belongs to {exercise.lesson}")
    return Task(exercise.lesson, exercise, elsewhere)


def current_lesson(progress: Progress) -> Lesson:
    for lesson in all_lessons():
        if lesson.slug == progress.lesson:
            return lesson
    if sources.files(places.workspace()):
        raise CourseError("no lesson is set. To keep your code, say which it "
                          f"is for: {COURSE} start LESSON --keep")
    raise CourseError(f"no lesson is started; try {COURSE} start 1")


def _game_called(word: str) -> str:
    """As its folder is. With no word, the only one."""
    names = [each.name for each in sorted(places.workspace().glob("games/*"))
             if each.is_dir() and not each.name.startswith(".")]
    if not names:
        raise CourseError(f"you have no game yet; try {COURSE} new NAME")
    found = [name for name in names
             if not word or name.lower() == Path(word).name.lower()]
    if len(found) != 1:
        problem = f"you have no game '{word}'" if word else "say which game"
        raise CourseError(f"{problem}; yours are {', '.join(names)}")
    return found[0]


def _likeliest_exercise(lesson: Lesson | None, progress: Progress) -> Exercise:
    """The one last started, or else the lesson's first unsolved one."""
    for exercise in lesson.exercises() if lesson else all_exercises():
        if exercise.name == progress.exercise:
            return exercise
    lesson = lesson or current_lesson(progress)
    if not lesson.exercises():
        raise CourseError(f"{lesson} has no exercise")
    return min(lesson.exercises(),
               key=lambda each: each.name in progress.solved)

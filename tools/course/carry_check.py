"""After a carry: a merge that is clean may still leave a lesson broken."""

import textwrap
from pathlib import Path

from curriculum import CourseError
from curriculum.lessons import Lesson
from curriculum.places import COURSE
from judge import kinds
from judge.console import note
from judge.task import Task
from judge.verdict import Verdict
from judge.workers import in_parallel


def name_the_broken(lessons: list[Lesson]) -> bool:
    """Checks these and their exercises' solutions. Says if any failed."""
    tasks = [Task(lesson, exercise, lesson.folder) for lesson in lessons
             for exercise in (None, *lesson.exercises())]
    note(f"Checking the {len(tasks)} lessons and solutions that changed. "
         "Ctrl+C is safe.")
    try:
        answers = in_parallel(_check, tasks, tasks, _report)
    except CourseError as error:
        print(f"They have not been checked: {error}")
        return False
    broken = [task for task, verdict in answers if not verdict.ok]
    if not broken:
        print("All of them build and pass.")
        return False
    names = [task.exercise.name if task.exercise else str(task.lesson.number)
             for task in broken]
    print(textwrap.fill(f"These no longer build or pass: {', '.join(names)}",
                        80, break_on_hyphens=False))
    print(f"Commit, mend the first, and carry that. {COURSE} check LESSON "
          "--dir FOLDER\ngives a lesson's whole report.")
    return True


def _check(task: Task, owner: Path) -> tuple[Task, Verdict]:
    source = (task.exercise.solution() if task.exercise
              else task.lesson.source())
    return task, kinds.check(task, source, owner)


def _report(answer: tuple[Task, Verdict]) -> None:
    task, verdict = answer
    if not verdict.ok:
        print(f"broken     {task}: {verdict.reason}", flush=True)

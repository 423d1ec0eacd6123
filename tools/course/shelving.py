"""Keeps the copies that a learner is marked on, and finds them again.

    passed/SLUG, solved/NAME   the code that last passed
    best/ID                    until then, the code that passed most checks
    left/SLUG                  the code that they left a lesson with
"""

from __future__ import annotations

from pathlib import Path

from curriculum import places, sources
from curriculum.lessons import Lesson
from curriculum.places import shown
from curriculum.sources import Source
from judge.kinds import kind_of
from judge.task import Task

from . import layout, workspace
from .disk import Batch, back_up
from .layout import Copy
from .progress import Progress


def keep_pass(batch: Batch, now: Progress, task: Task, source: Source) -> None:
    place = workspace.passed_folder(task.lesson, task.exercise)
    _shelve(batch, place, {**workspace.levels_in(task.folder), **source},
            _date_of(task.folder, now))
    ticks = now.solved if task.exercise else now.passed
    ticks[place.name] = sources.digest(source)


def keep_attempt(batch: Batch, now: Progress, task: Task, source: Source,
                 count: int) -> None:
    """Of code that has failed, but passed that many checks."""
    name = task.tags[-1]
    if (count >= now.best.get(name, 1) and source != task.work.starter()
            and not workspace.passed_folder(task.lesson,
                                            task.exercise).exists()):
        batch.folder(places.workspace() / "best" / name,
                     {**workspace.levels_in(task.folder), **source})
        now.best[name] = count


def leave(batch: Batch, now: Progress, lesson: Lesson) -> None:
    """Keeps the code at the top, unless it has nothing new to say."""
    top, left = places.workspace(), _left_folder(lesson)
    source = workspace.source_in(top, kind_of(lesson).owns)
    files, date = {**workspace.levels_in(top), **source}, _date_of(top, now)
    if (lesson.is_prologue or source in ({}, lesson.starter())
            or not left.exists() and files == _files_in(
                workspace.passed_folder(lesson))):
        return
    if date >= _date_of(left, now):
        if kept := _shelve(batch, left, files, date):
            print(f"What you had for {lesson} before is in {shown(kept)}")
        if lesson.slug not in now.passed:
            print(f"Your code for {lesson} is kept in {shown(left)}, and "
                  "will be marked.")


def earlier_work(now: Progress, lesson: Lesson) -> Copy | None:
    """Their newest code for it, apart from what is at the top."""
    wanted = (f"backups/workbench-{lesson.slug}/", f"passed/{lesson.slug}/",
              f"left/{lesson.slug}/")
    files = {path: file for path, file in layout.listing(
        places.workspace())[0].items() if path.startswith(wanted)}
    copies = [each for each in layout.copies_in(files, now)
              if each.date != layout.UNTOUCHED]
    return max(copies, key=lambda each: each.date) if copies else None


def own_code(now: Progress, lesson: Lesson) -> Source:
    """What passed it, or else what they have written for it."""
    owns = kind_of(lesson).owns
    folders = [workspace.passed_folder(lesson), _left_folder(lesson)]
    if now.lesson == lesson.slug:
        folders.insert(1, places.workspace())
    for folder in folders:
        if workspace.source_in(folder, owns) not in ({}, lesson.starter()):
            return workspace.source_in(folder, owns)
    return {}


def _left_folder(lesson: Lesson) -> Path:
    return places.workspace() / "left" / lesson.slug


def _files_in(place: Path) -> Source:
    return {name: file.read()
            for name, file in layout.listing(place)[0].items()}


def _date_of(folder: Path, now: Progress) -> int:
    """Of the copy at its top."""
    copies = layout.copies_in(workspace.own_files(folder), now)
    return copies[0].date if copies else layout.UNTOUCHED


def _shelve(batch: Batch, place: Path, files: Source,
            date: int) -> Path | None:
    """Gives the backup of what was there, if that was different."""
    old = _files_in(place)
    if old == files:
        return None
    kept = back_up(old, f"{place.parent.name}-{place.name}") if old else None
    batch.folder(place, files, date)
    return kept

"""`gradebook`: marks several lessons, for a term's table and a report."""

from __future__ import annotations

import argparse
from pathlib import Path

from curriculum import CourseError
from curriculum.lessons import Lesson
from judge.console import note
from judge.kinds import kind_of
from judge.limits import Limits
from judge.task import Task
from judge.workers import in_parallel

from ..handin.download import Submission
from ..marking import one_line, table
from ..marking.gradebook import Gradebook, Row, lessons_in
from ..marking.marker import Mark, Marker
from ..marking.matching import entries
from ..marking.report import findings, page, shots
from ..marking.roster import read_roster
from ..safekeeping import keep_earlier
from .grade import the_class


def gradebook(args: argparse.Namespace) -> int:
    tasks = _tasks(lessons_in(args.lessons), args.checks)
    if args.moodle and not args.roster:
        raise CourseError("--moodle needs --roster, since Moodle's download "
                          "has no id that its import knows")
    roster = read_roster(args.roster) if args.roster else None
    download = the_class(args, [args.csv, args.report, args.canvas,
                                args.moodle], [args.roster, args.checks])
    submissions = download.submissions
    limits = Limits(args.time_limit, args.memory_limit)
    markers = {task.lesson: Marker(task, limits) for task in tasks}
    marks = {lesson: _marks(marker, submissions)
             for lesson, marker in markers.items()}
    book = Gradebook(
        {lesson: marker.total for lesson, marker in markers.items()},
        [Row(entry, {}) if (at := entry.submission) is None else
         Row(entry, {lesson: marks[lesson][at] for lesson in marks},
             submissions[at].label)
         for entry in entries(submissions, roster.students if roster else None)
         ])

    table.write(args.csv, book.table())
    if args.canvas:
        table.write(args.canvas, book.for_canvas())
    if args.moodle and roster:
        table.write(args.moodle, book.for_moodle(roster.id_heading))
    if args.report:
        _write_report(args.report, book, markers, download.remarks)
    _sum_up(book, args)
    return 0


def _tasks(lessons: list[Lesson], checks: Path | None) -> list[Task]:
    """Private checks go to those of the lessons that they apply to."""
    tasks = [Task(lesson) for lesson in lessons]
    if not checks:
        return tasks
    tasks = [task._replace(private_checks=checks.resolve())
             if kind_of(task.lesson).has_checks(task, checks.resolve())
             else task for task in tasks]
    if not any(task.private_checks for task in tasks):
        raise CourseError(f"{checks} has no check for any of those lessons")
    return tasks


def _marks(marker: Marker, submissions: list[Submission]) -> list[Mark]:
    note(f"Marking {marker.task}, out of {marker.total}...")
    marks = in_parallel(marker.mark, submissions, [marker.task])
    note(f"{sum(mark.is_right for mark in marks)} of {len(marks)} passed.")
    return marks


def _write_report(path: Path, book: Gradebook, markers: dict[Lesson, Marker],
                  remarks: list[str]) -> None:
    failures = findings.failures(book)
    pictures = shots.draw(
        [each.typical for each in failures[:page.MOST_OPEN]], markers)
    keep_earlier(path)
    path.write_bytes(page.page(book, failures, pictures, remarks).encode())


def _sum_up(book: Gradebook, args: argparse.Namespace) -> None:
    for remark in book.remarks():
        print(one_line(remark))
    if absent := book.absent():
        print(one_line(f"No hand-in: {'; '.join(absent)}"))
    if args.moodle and (left := len(book.rows) + 1 - len(book.for_moodle(""))):
        print(f"{args.moodle} leaves out {left}, for want of an id from the "
              "roster.")
    print(f"The table is in {args.csv}, with totals out of "
          f"{sum(book.totals.values())}."
          + f" The report is in {args.report}" * bool(args.report))

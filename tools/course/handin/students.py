"""Divides a class's files into one submission for each student."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from curriculum.sources import MAIN

from . import Ambiguous, Unusable
from .archives import is_archive
from .attempts import last_with_code
from .items import Allowance, Contents, File, Folder, holding
from .platforms import Label, label_of
from .program import SOURCE

Labels = dict[str, Label]  # by the name in the download


class Submission(NamedTuple):
    name: str
    folder: Folder
    notes: list[str]
    label: Label | None = None


class Download(NamedTuple):
    submissions: list[Submission]
    passed_over: list[str]  # files that are nobody's work
    remarks: list[str]  # for the instructor: how the names were read


def labels_in(contents: Contents, platforms: Sequence[str]) -> Labels:
    return {name: label for name, item in contents.items()
            if (label := label_of(name, platforms, isinstance(item, Folder)))}


def may_be_work(name: str, item: File | Folder) -> bool:
    return bool(isinstance(item, Folder) or is_archive(name, item)
                or SOURCE.search(name))


def has_main(file: File) -> bool:
    try:
        return bool(MAIN.search(Allowance(megabytes=1).read(file)
                                .replace(b"\0", b"")))  # It may be UTF-16.
    except (Unusable, OSError):
        return True  # So that its own row will say what is wrong.


def divide(contents: Contents, labels: Labels, settled: bool) -> Download:
    """Unless the instructor has `settled` it, a label may be mere chance."""
    download = Download([], [], [])
    students: dict[str, Labels] = {}
    for name, label in _without_title(labels).items():
        students.setdefault(label.student, {})[name] = label
    if not settled:
        download.remarks.extend(_drop_look_alikes(students, contents))
    claimed = {name for theirs in students.values() for name in theirs}
    for name, item in contents.items():
        if name in claimed:
            continue
        if may_be_work(name, item):
            download.submissions.append(_unlabelled(name, item))
        else:
            download.passed_over.append(name)
    download.submissions.extend(_labelled(theirs, contents)
                                for theirs in students.values())
    download.submissions.sort(key=lambda each: each.name)
    return download


def _without_title(labels: Labels) -> Labels:
    """Blackboard puts the assignment's title before each student's name."""
    titled = {name: label for name, label in labels.items()
              if label.platform == "blackboard"}
    title = os.path.commonprefix(
        [label.student for label in titled.values()]).rpartition("_")[0] + "_"
    return {**labels, **{
        name: label._replace(student=label.student.removeprefix(title))
        for name, label in titled.items()}}


def _drop_look_alikes(students: dict[str, Labels],
                      contents: Contents) -> list[str]:
    """Takes out those who are no student, and says how the rest were read.

    lesson_9_20231234_byron.zip has Canvas's form, but in Canvas's own
    downloads it is rare for one student to have several whole programs.
    """
    first = {student: next(iter(theirs.items()))
             for student, theirs in students.items()}
    programs = {
        student: [name for name in theirs if _is_whole(name, contents[name])]
        for student, theirs in students.items()
        if first[student][1].platform == "canvas"}
    crowded = {student: names for student, names in programs.items()
               if len(names) > 1}
    by_chance = (sum(map(len, crowded.values()))
                 > 2 * (len(programs) - len(crowded)))
    remarks = []
    for student, names in crowded.items():
        both = f"{names[0]} and {names[1]}"
        if by_chance:
            del students[student]
            remarks.append(f"{both} are read as two students', though Canvas "
                           f"would mean one, {student}. If they are from "
                           "Canvas, add --platform canvas.")
        else:
            remarks.append(f"{both} are read as one student's, {student}.")
    counts = Counter(first[student][1].platform for student in students)
    for platform, count in counts.items():
        name, label = next(first[student] for student in students
                           if first[student][1].platform == platform)
        remarks.append(
            f"{count} {'student is' if count == 1 else 'students are'} named "
            f"in {platform.title()}'s way: {name} is read as {label.student}'s"
            ". If that is wrong, add --platform none.")
    return remarks


def _is_whole(name: str, item: File | Folder) -> bool:
    return (isinstance(item, Folder) or is_archive(name, item)
            or bool(SOURCE.search(name)) and has_main(item))


def _unlabelled(name: str, item: File | Folder) -> Submission:
    if isinstance(item, Folder):
        return Submission(name, Folder(item.contents), [])
    if _is_whole(name, item):
        return Submission(name, holding({name: item}), [])
    return Submission(name, _unreadable(Ambiguous(
        "it is a loose file with no student's name: put it in that student's "
        "folder")), [])


def _labelled(labels: Labels, contents: Contents) -> Submission:
    label = next(iter(labels.values()))
    attempts: dict[str, Contents] = {}
    for name, each in labels.items():
        files = attempts.setdefault(each.attempt, {})
        own = name if each.name in ("", ".zip", *files) else each.name
        files[own] = contents[name]
    try:
        files, notes = last_with_code(attempts)
    except Unusable as cause:
        return Submission(label.student, _unreadable(cause), [], label)
    late = ["Late."] if any(each.late for each in labels.values()) else []
    folders = [name for name in labels if label.platform == "moodle"
               and isinstance(contents[name], Folder)]
    return Submission(folders[0] if folders else label.student,
                      holding(files), late + notes, label)


def _unreadable(cause: Unusable) -> Folder:
    def contents() -> Contents:
        raise cause
    return Folder(contents)

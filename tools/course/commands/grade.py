"""`grade` and `gradescope`: mark a class's work, here or there."""

from __future__ import annotations

import argparse
import json
import os
from collections import Counter
from pathlib import Path

from curriculum import CourseError
from curriculum.own_game import own_game
from judge.console import note
from judge.kinds import with_checks
from judge.limits import Limits
from judge.task import Task
from judge.workers import in_parallel

from ..handin.download import Download, Submission, read_download
from ..handin.items import Folder, on_disk
from ..marking import feedback, gradescope, one_line, table
from ..marking.marker import UNMARKED, Mark, Marker
from ..safekeeping import keep_earlier
from ..task import choose
from ..zips import packed


def grade(args: argparse.Namespace) -> int:
    shelf, _, name = args.lesson.rstrip("/").partition("/")
    task = (with_checks(Task(own_game(name)), args.checks) if shelf == "games"
            else _task(args))
    submissions = the_class(args, [args.csv],
                            [args.feedback, args.checks]).submissions
    marker = Marker(task, Limits(args.time_limit, args.memory_limit))
    files = feedback.file_names([each.name for each in submissions])
    if args.feedback:
        args.feedback.mkdir(parents=True, exist_ok=True)
    results: Counter[str] = Counter()

    def mark_one(index: int, owner: Path) -> tuple[int, Mark]:
        return index, marker.mark(submissions[index], owner)

    def record(answer: tuple[int, Mark]) -> None:
        index, mark = answer
        add_row(mark)
        if args.feedback:
            feedback.write(args.feedback / files[index], mark, task)
        results[mark.verdict.outcome] += 1
        results["partly unchecked"] += bool(mark.unchecked)
        note(f"[{index + 1}/{len(submissions)}] {one_line(mark.name)}: "
             f"{mark.verdict.outcome}, {mark.score} of {mark.total}"
             + one_line(f". {mark.unchecked}") * bool(mark.unchecked))

    with table.writing(args.csv) as add_row:
        in_parallel(mark_one, range(len(submissions)), [task], record)
    print(f"{results['passed']} of {len(submissions)} passed {task}. "
          f"The table is in {args.csv}")
    if unmarked := sum(results[each] for each in UNMARKED):
        print(f"{unmarked} could not be marked. Each one's row says why.")
    if partly := results["partly unchecked"]:
        print(f"{partly} had checks that this computer could not run, so "
              "their marks are of the others. See their notes.")
    return 0


def autograder(args: argparse.Namespace) -> int:
    task, limits = _task(args), Limits(args.time_limit, args.memory_limit)
    marker = Marker(task, limits)
    if args.zip:
        data = packed(gradescope.autograder(task, limits))
        if args.zip.exists() and args.zip.read_bytes() != data:
            keep_earlier(args.zip)
        args.zip.write_bytes(data)
        print(f"Upload {args.zip} as the autograder for {task}, and set its "
              f"points to {marker.total}.\n{gradescope.settings(limits)}")
        return 0
    folder = on_disk(args.run / "submission")
    if not isinstance(folder, Folder):
        raise CourseError(f"{args.run} has no folder called submission")
    [mark] = in_parallel(marker.mark, [Submission("", folder, [])], [task])
    (args.run / "results").mkdir(exist_ok=True)
    (args.run / "results/results.json").write_text(
        json.dumps(gradescope.results(mark, task), indent=2))
    print(mark.verdict.outcome, mark.copied)  # Only the instructor sees this.
    return 0


def _task(args: argparse.Namespace) -> Task:
    return with_checks(choose(args.lesson, args.exercise), args.checks)


def the_class(args: argparse.Namespace, written: list[Path | None],
              others: list[Path | None]) -> Download:
    """Without any of the instructor's files that lie among it. Those to be
    `written` are looked at now, and not after an hour of marking."""
    path = Path(args.dir).resolve()
    ours = [each.resolve() for each in (*written, *others) if each]
    for file in filter(None, written):
        place = file.resolve()
        if (not place.parent.is_dir() or place.is_dir() or place == path
                or not os.access(place if place.exists() else place.parent,
                                 os.W_OK)):
            raise CourseError(f"the results cannot be written to {file}")
        if ours.count(place) > 1:
            raise CourseError(f"{file} is given for two things")
    download = read_download(
        path, {each.name for each in ours if each.parent == path},
        args.platform)
    if not download.submissions:
        raise CourseError(f"there are no submissions in {args.dir}: each "
                          "should be a folder or an archive inside it")
    if download.passed_over:
        download.remarks.append("Passed over, as nobody's code: "
                                + ", ".join(download.passed_over))
    for remark in download.remarks:
        note(one_line(remark))
    return download

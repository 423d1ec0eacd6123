"""`carry`: merge an edit of one lesson into all later ones.

The edit moves one lesson at a time: what has just changed in one is merged
into the next. A conflict settled once is thus carried on with the rest.
"""

from __future__ import annotations

import argparse
import re
import shutil
from contextlib import suppress
from pathlib import Path

from book import PageError, blocks
from curriculum import CourseError, diffs, sources
from curriculum.catalogue import find_lesson
from curriculum.lessons import Exercise, Lesson
from curriculum.places import COURSE, shown
from curriculum.sources import Source, as_stored

from .. import history
from ..carry_check import name_the_broken
from ..carry_state import Carry

MARKER = re.compile(rb"^(<{7}|>{7}) ", re.MULTILINE)


def carry(args: argparse.Namespace) -> int:
    state = Carry.load()
    if args.lesson is not None:
        if state:
            raise CourseError("a carry is under way: use --continue or "
                              "--abort")
        state = _begin(find_lesson(args.lesson), args.since)
    elif not state:
        raise CourseError("no carry is under way")
    if args.abort:
        state.undo()
        print("The carry is undone. Your own edit is as it was.")
        return 0

    while state.steps:
        if conflicts := _take_step(state):
            state.conflicted = True
            state.save()
            print("Stopped at a conflict. Settle the marked lines in",
                  *map(shown, conflicts), sep="\n  ")
            flags = "--continue" + (" --no-check" if args.no_check else "")
            print(f"and run {COURSE} carry {flags}, or undo it all with "
                  f"{COURSE} carry --abort")
            return 1
        state.advance()
    state.end()
    print("Carried. Review it with git diff. If the game plays differently, "
          "build and\nrun python3 tools/book refresh for the pictures. Then "
          f"run {COURSE} test", flush=True)
    return 1 if not args.no_check and name_the_broken(state.changed()) else 0


def _begin(lesson: Lesson, since: str) -> Carry:
    if lesson.is_prologue:
        raise CourseError(f"no lesson builds on {lesson}")
    committed = as_stored(
        history.committed(lesson.folder, since, lesson.owns))
    if not committed:
        raise CourseError(f"{lesson} is new since {since}, so it has no edit")
    if committed == as_stored(lesson.source()):
        raise CourseError(f"{lesson} has not changed since {since}; for an "
                          "edit that is committed, use --since")
    return Carry.begin(lesson, committed)


def _take_step(state: Carry) -> list[Path]:
    """Returns the files that are in conflict."""
    folder_name, kind, name = state.steps[0]
    lesson = find_lesson(folder_name)
    exercise = Exercise(lesson, name)
    if kind == "source":
        return _merge_source(state, lesson)
    if kind == "bug":
        old = state.old_source(lesson)
        with suppress(CourseError):  # Or else it is mended already.
            state.remember(name, diffs.apply(old, exercise.planted_bug))
        return _merge_patch(state, exercise.planted_bug, old, lesson.source())
    if kind == "patch":
        return _merge_patch(state, exercise.patch,
                            state.old_source(lesson, name), exercise.starter())
    _refresh_page(state, lesson)
    return []


def _merge_source(state: Carry, lesson: Lesson) -> list[Path]:
    previous = lesson.follows
    assert previous
    old = state.old_source(lesson)
    if not state.conflicted:
        merged = diffs.merge(state.old_source(previous), previous.source(),
                             old, previous.folder.name, lesson.folder.name)
        if lesson.is_restart:
            merged = _where_it_fits(merged, old, lesson)
        state.write_source(lesson, merged)
    state.write_source(lesson, as_stored(lesson.source()))
    conflicts = _conflicts(lesson.folder)
    if not conflicts and lesson.source() != old:
        print(f"merged     {shown(lesson.folder)}")
    return conflicts


def _where_it_fits(merged: Source, old: Source, restart: Lesson) -> Source:
    """A restart is another program, which may share only a few lines."""
    fitting = dict(old)
    for name in sorted(old.keys() & merged.keys()):
        if MARKER.search(merged[name]):
            print(f"left alone {shown(restart.folder / name)}: this restart "
                  "rewrites those lines")
        else:
            fitting[name] = merged[name]
    return fitting


def _merge_patch(state: Carry, patch: Path, old: Source,
                 new: Source) -> list[Path]:
    """A conflict is settled in whole files, which is easier than a patch."""
    if old == new:
        return []
    folder = patch.with_suffix(".merge")
    if not (state.conflicted and folder.exists()):
        try:
            patched = diffs.apply(old, patch)
        except CourseError:
            diffs.apply(new, patch)  # It must be mended already.
            return []
        sources.write(folder, diffs.merge(old, new, patched,
                                          patch.parents[1].name, patch.stem))
    if conflicts := _conflicts(folder):
        return conflicts
    solved = sources.read(folder, sources.is_in_project)
    text = diffs.patch(new, as_stored(solved))
    if state.write(patch, re.sub(r"(?m)^index .*\n", "", text).encode()):
        print(f"refreshed  {shown(patch)}")
    shutil.rmtree(folder)
    return []


def _refresh_page(state: Carry, lesson: Lesson) -> None:
    if not lesson.page.exists():
        return
    try:
        page = blocks.refresh(lesson.text(), *blocks.step_of(lesson))
        if state.write(lesson.page, page.encode()):
            print(f"refreshed  {shown(lesson.page)}")
        blocks.verify(page, *blocks.step_of(lesson))
    except PageError as error:
        print(f"mend by hand {shown(lesson.page)}: {error}")


def _conflicts(folder: Path) -> list[Path]:
    return [path for path in sources.files(folder, sources.is_in_project)
            if MARKER.search(path.read_bytes())]

"""Finds the program in a submission.

People hand in their files, their workspace or their whole checkout, in any
number of folders and archives.
"""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from curriculum.lessons import Exercise, Lesson
from curriculum.own_game import OwnGame
from curriculum.places import COURSE
from curriculum.sources import Owns, is_code
from judge.kinds import kind_of

from . import Ambiguous, Refused, Unusable
from .archives import is_archive, opened
from .items import Allowance, Contents, File, Folder, holding, on_disk
from .program import Program, read_program
from .shelves import WORKSPACE_FOLDERS, kept_copies, lesson_of


class Copies(NamedTuple):
    """One student's code for a lesson, of which a workspace may keep more
    than one copy."""
    programs: list[Program]  # the likeliest to pass first
    now_on: str = ""  # the slug of the lesson that their workspace is on
    are_kept: bool = False  # for this lesson, and are not just their latest

    @property
    def first(self) -> Program:
        return self.programs[0]


def read_folder(path: Path, owns: Owns = is_code) -> Program:
    """The program in just this folder, which may be empty."""
    folder = on_disk(path)
    return read_program(folder if isinstance(folder, Folder) else holding({}),
                        Allowance(), owns, may_be_lower=True)


def read_path(path: Path, work: Lesson | Exercise) -> Program:
    """The program in this folder, or else somewhere inside what is there."""
    item = on_disk(path)
    if isinstance(item, File):
        return find_program(holding({path.name: item}), work)
    program = read_program(item, Allowance(), kind_of(work).owns)
    return program if program.has_main else find_program(item, work)


def find_program(submission: Folder, work: Lesson | Exercise) -> Program:
    """In a workspace, this is the copy that passed, if there is one."""
    return find_copies(submission, work).first


def find_copies(submission: Folder, work: Lesson | Exercise) -> Copies:
    search = _Search(work)
    found = search.copies_in(submission)
    if not found:
        raise Refused(search.damage[0]) if search.damage else Unusable(
            search.why_none())
    if any(each.first.source != found[0].first.source for each in found):
        raise Ambiguous("it holds more than one program: " + ", ".join(
            _place(each.first) for each in found[:5]))
    return found[0]._replace(programs=[
        program._replace(notes=program.notes + search.notes)
        for each in found for program in each.programs])


class _Search:
    def __init__(self, work: Lesson | Exercise) -> None:
        self.allowance = Allowance()
        self.work, self.owns = work, kind_of(work).owns
        self.notes: list[str] = []
        self.damage: list[str] = []
        self.other_files: list[str] = []
        self.saw_the_course = False

    def copies_in(self, folder: Folder) -> list[Copies]:
        contents = self.allowance.look_in(folder)
        if {"lessons", "common"} <= contents.keys():
            self.saw_the_course = True
            return self._below(folder, {
                name: item for name, item in contents.items()
                if name == "workspace" or is_archive(name, item)})
        now_on = lesson_of(contents)
        if kept := self._kept(folder, now_on):
            return [Copies(kept, now_on, are_kept=True)]
        if "progress.json" in contents and isinstance(self.work, OwnGame):
            raise Unusable(f"its workspace has no games/{self.work.name}")
        here = read_program(folder, self.allowance, self.owns)
        if "progress.json" in contents:
            self.notes.append(f"No copy that passed {self.work} is kept, so "
                              "this is the workspace's latest code.")
            contents = {name: item for name, item in contents.items()
                        if name not in WORKSPACE_FOLDERS}
        below = [] if here.has_main else self._below(folder, contents)
        if here.has_code and not any(each.first.has_main for each in below):
            return [Copies([here], now_on)]
        if below and here.source:
            self.notes.append(
                f"Not read: {', '.join(here.origins.values())}.")
        return [each._replace(now_on=each.now_on or now_on) for each in below]

    def why_none(self) -> str:
        if self.saw_the_course:
            return ("it is the course without the student's workspace/, "
                    f"which git leaves out: use {COURSE} submit")
        others = ", ".join(self.other_files[:5])
        return "there is no .cpp file" + (f", only {others}" if others else "")

    def _kept(self, workspace: Folder, now_on: str) -> list[Program]:
        """One copy that cannot be read does not hide the others."""
        places = kept_copies(workspace, self.work)
        if (places and isinstance(self.work, Lesson)
                and now_on == self.work.slug):
            places["the workspace's latest code"] = workspace
        programs, faults = [], {}
        for place, folder in places.items():
            try:
                program = read_program(folder, self.allowance, self.owns,
                                       may_be_lower=True)
            except Unusable as fault:
                self.allowance.spend()
                faults[place] = fault
                continue
            if program.has_code:
                program.notes.append(f"Read from {place}.")
                programs.append(program)
        for place, why in faults.items():
            if not programs:
                raise why
            self.notes.append(f"Not read: {place}, since {why}.")
        return programs

    def _below(self, folder: Folder, contents: Contents) -> list[Copies]:
        found = []
        for name, item in contents.items():
            if isinstance(item, File) and not is_archive(name, item):
                self.other_files.append(name)
                continue
            try:
                found += self.copies_in(
                    opened(name, item, folder, self.allowance))
            except Refused as refusal:
                self.allowance.spend()  # Past that, nothing more is read.
                self.damage.append(str(refusal))
                self.notes.append(f"Not read: {name}, since {refusal}.")
        whole = [each for each in found if each.first.has_main]
        if whole:
            self.notes += [
                f"Not read: {_place(each.first)}, which has no main."
                for each in found if not each.first.has_main]
        return whole or found


def _place(program: Program) -> str:
    return min(program.origins.values(), key=len).rpartition("/")[0] + "/"

"""Finds the program in a submission.

People hand in their files, their workspace or their whole checkout, in any
number of folders and archives.
"""

from __future__ import annotations

from pathlib import Path

from curriculum.lessons import Exercise, Lesson
from curriculum.places import COURSE
from curriculum.sources import Owns, is_code
from judge.kinds import kind_of

from . import Ambiguous, Refused, Unusable
from .archives import is_archive, opened
from .items import Allowance, Contents, File, Folder, holding, on_disk
from .program import Program, read_program
from .shelves import WORKSPACE_FOLDERS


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
    search = _Search(work)
    programs = search.programs_in(submission)
    if not programs:
        raise Refused(search.damage[0]) if search.damage else Unusable(
            search.why_none())
    first = programs[0]
    if any(each.source != first.source for each in programs):
        raise Ambiguous("it holds more than one program: " + ", ".join(
            _place(each) for each in programs[:5]))
    return first._replace(notes=first.notes + search.notes)


class _Search:
    def __init__(self, work: Lesson | Exercise) -> None:
        self.allowance = Allowance()
        self.places = ([("passed", work.slug)] if isinstance(work, Lesson) else
                       [("solved", work.name), ("exercises", work.name)])
        self.work, self.owns = work, kind_of(work).owns
        self.notes: list[str] = []
        self.damage: list[str] = []
        self.other_files: list[str] = []
        self.saw_the_course = False

    def programs_in(self, folder: Folder) -> list[Program]:
        contents = self.allowance.look_in(folder)
        if {"lessons", "common"} <= contents.keys():
            self.saw_the_course = True
            return self._below(folder, {
                name: item for name, item in contents.items()
                if name == "workspace" or is_archive(name, item)})
        if kept := self._kept_copy(contents):
            return [kept]
        here = read_program(folder, self.allowance, self.owns)
        if "progress.json" in contents:
            self.notes.append(f"No copy that passed {self.work} is kept, so "
                              "this is the workspace's latest code.")
            contents = {name: item for name, item in contents.items()
                        if name not in WORKSPACE_FOLDERS}
        below = [] if here.has_main else self._below(folder, contents)
        if here.has_code and not any(each.has_main for each in below):
            return [here]
        if below and here.source:
            self.notes.append(
                f"Not read: {', '.join(here.origins.values())}.")
        return below

    def why_none(self) -> str:
        if self.saw_the_course:
            return ("it is the course without the student's workspace/, "
                    f"which git leaves out: use {COURSE} submit")
        others = ", ".join(self.other_files[:5])
        return "there is no .cpp file" + (f", only {others}" if others else "")

    def _kept_copy(self, contents: Contents) -> Program | None:
        for shelf, name in self.places:
            if isinstance(outer := contents.get(shelf), Folder):
                inner = self.allowance.look_in(outer).get(name)
                if isinstance(inner, Folder):
                    program = read_program(inner, self.allowance, self.owns)
                    if program.has_code:
                        self.notes.append(f"Read from {shelf}/{name}.")
                        return program
        return None

    def _below(self, folder: Folder, contents: Contents) -> list[Program]:
        programs = []
        for name, item in contents.items():
            if isinstance(item, File) and not is_archive(name, item):
                self.other_files.append(name)
                continue
            try:
                programs += self.programs_in(
                    opened(name, item, folder, self.allowance))
            except Refused as refusal:
                self.allowance.spend()  # Past that, nothing more is read.
                self.damage.append(str(refusal))
                self.notes.append(f"Not read: {name}, since {refusal}.")
        whole = [each for each in programs if each.has_main]
        if whole:
            self.notes += [f"Not read: {_place(each)}, which has no main."
                           for each in programs if not each.has_main]
        return whole or programs


def _place(program: Program) -> str:
    return min(program.origins.values(), key=len).rpartition("/")[0] + "/"

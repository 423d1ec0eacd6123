"""A learner whose commands run in the test's own process, to be quick."""

import io
import json
import os
import re
import tempfile
import unittest
import zipfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest import mock

from course.arguments import parse
from course.handin.items import holding, on_disk
from course.handin.search import find_copies
from curriculum.catalogue import find_lesson
from judge.verdict import Result, Verdict
from packing import write

FULL_MARKS = 4


def program(mark, remark=""):
    """Code that says how many checks it passes."""
    return {"main.cpp": f"int main() {{}} // passes {mark} {remark}".encode()}


def mark_of(source):
    found = re.search(rb"// passes (\d)", source.get("main.cpp", b""))
    return int(found[1]) if found else 0


def believing_judge(task, source, owner, limits):
    mark = mark_of(source)
    return Verdict("passed" if mark == FULL_MARKS else "failed", "", "", tuple(
        Result(str(n), "always", "passed" if n < mark else "failed")
        for n in range(FULL_MARKS)))


class Desk:
    def __init__(self, folder):
        folder.mkdir()
        self.workspace, self.zip = folder / "workspace", folder / "work.zip"

    def course(self, *words):
        """All that the command prints."""
        output = io.StringIO()
        with mock.patch.dict(os.environ,
                             PADDLEBALL_WORKSPACE=str(self.workspace)):
            with redirect_stdout(output), redirect_stderr(output):
                args = parse([*map(str, words)])
                args.action(args)
        return output.getvalue()

    def save(self, files):
        write(self.workspace, files)

    def read(self, path):
        return (self.workspace / path).read_bytes()

    def submit(self):
        """The files of the zip, and its progress."""
        self.said = self.course("submit", self.zip)
        with zipfile.ZipFile(self.zip) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
        return files, json.loads(files.pop("progress.json"))

    def mark(self, lesson):
        """For the last zip that was submitted."""
        copies = find_copies(holding({"work.zip": on_disk(self.zip)}),
                             find_lesson(str(lesson)))
        return max(mark_of(each.source) for each in copies.programs)


class DeskTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="Zoë's desk ")
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name).resolve()
        for patch in (mock.patch("judge.kinds.check", believing_judge),
                      mock.patch("os.fsync")):
            patch.start()
            self.addCleanup(patch.stop)
        self.desk = Desk(self.home / "desk")

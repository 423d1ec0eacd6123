"""The terminal's answers to the cases that the workbench runs too."""

import datetime
import json
import posixpath
import re
import zipfile
from pathlib import Path

from at_the_desk import Desk, DeskTest
from course import progress
from course.handin.search import read_folder
from curriculum import CourseError, sources
from judge.building.includes import resolved

CASES = json.loads(Path(__file__).with_name("agreed.json").read_bytes())


def as_bytes(files):
    return {name: text[1:].encode("latin-1") if text.startswith("\0")
            else text.encode() for name, text in files.items()}


def write_zip(path, progress, files, folder="", day=0):
    date = (datetime.datetime(2020, 1, 1) + datetime.timedelta(day) if day
            else datetime.datetime(1980, 1, 1))
    record = json.dumps({"version": 1, **progress})
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in as_bytes({**files, "progress.json": record}).items():
            archive.writestr(
                zipfile.ZipInfo(folder + name, date.timetuple()[:6]), data)
    return path


class Agreed(DeskTest):
    def test_progress(self):
        for answer, text in CASES["progress"]:
            try:
                found = "good" if progress.parse(text.encode()) else "damaged"
            except CourseError:
                found = "newer"
            self.assertEqual(answer, found, text)

    def test_digests(self):
        for case in CASES["digests"]:
            self.assertEqual(case["digest"],
                             sources.digest(as_bytes(case["files"])))

    def test_texts(self):
        for digits, text in CASES["texts"]:
            self.desk.save({"a.cpp": bytes.fromhex(digits)})
            if text:
                self.assertEqual({"a.cpp": text.encode()},
                                 read_folder(self.desk.workspace).source)
            else:
                self.assertRaises(CourseError, read_folder,
                                  self.desk.workspace)

    def test_headers(self):
        for written, file, names, header in CASES["headers"]:
            line = "#include " + re.sub("^[^<].*", r'"\g<0>"', written)
            mended = resolved({**dict.fromkeys(names, b""),
                               file: line.encode()})[file].decode()
            path = posixpath.normpath(
                posixpath.join(posixpath.dirname(file), mended[10:-1]))
            self.assertEqual(header or line, path if header else mended)

    def test_zips(self):
        for number, case in enumerate(CASES["zips"]):
            with self.subTest(case["name"]):
                desk = Desk(self.home / str(number))
                for each in case["opened"]:
                    desk.course("open", write_zip(self.home / "a.zip", **each))
                files, record = desk.submit()
                self.assertEqual(as_bytes(case["packed"]), files)
                self.assertEqual(case["lesson"], record["lesson"])
                self.assertEqual(case.get("passed", {}), record["passed"])
                self.assertEqual(case["backups"], [
                    path.read_text() for path in
                    desk.workspace.glob("backups/*/game.cpp")])

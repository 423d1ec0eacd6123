"""`gradebook`, from a platform's download to its tables and its report."""
# Slow: it compiles a learner's code.

import base64
import csv
import json
import re
import shutil
import sys
import unittest
from unittest import mock

from checking import edited
from course.handin.download import read_download
from course.marking.marker import Marker
from curriculum import CourseError
from curriculum.catalogue import find_lesson
from curriculum.own_game import own_game
from judge import kinds
from judge.limits import Limits
from judge.task import Task
from judge.workers import in_parallel
from learner import LearnerTest
from packing import under, write, zipped

ONE, TWO, THREE = (find_lesson(each) for each in "123")
NO_DT = edited(3, "game.cpp", " * dt", " / 60")  # It loses one mark.
ROSTER = ("name,id\nAda Byron,11\nBo Li,12\nCy Wu,13\nDi Fox,14\n"
          "=Eve <b>,15\nFay Ng,16\n")


def workspace(lesson, latest, **shelves):
    files = {**latest, "progress.json": json.dumps(
        {"version": 1, "lesson": lesson.slug})}
    for shelf, copies in shelves.items():
        for each, source in copies.items():
            files.update(under(f"{shelf}/{each.slug}/", source))
    return zipped(files)


class Gradebook(LearnerTest):
    def table(self, name):
        with open(self.home / name, encoding="utf-8-sig") as file:
            return list(csv.reader(file))

    def test_a_term(self):
        first = {ONE: ONE.source()}
        write(self.home, {"class.csv": ROSTER.encode(), "all.zip": zipped({
            "byronada_11_1_a.zip": workspace(
                THREE, THREE.source(), passed=first),
            "libo_12_2_a.zip": workspace(
                find_lesson("9"), find_lesson("9").starter(), passed=first,
                best={THREE: NO_DT}, left={THREE: THREE.starter()}),
            "wucy_13_3_a.zip": workspace(
                THREE, NO_DT, passed=first, left={THREE: THREE.starter()}),
            "foxdi_LATE_14_4_a.zip": workspace(ONE, ONE.source()),
            "ngfay_16_5_a.zip": b"", **under("who_99_6_", THREE.source())})})
        output = self.course(
            "gradebook", "1,3", "all.zip", "--csv", "term.csv",
            "--roster", "class.csv", "--report", "class.html",
            "--canvas", "canvas.csv", "--moodle", "moodle.csv")
        a, b = map(int, re.findall(r"out of (\d+)\.\.\.", output))
        rows = [["Ada Byron", 11, a, b], ["Bo Li", 12, a, b - 1],
                ["Cy Wu", 13, a, b - 1], ["Di Fox", 14, a, 0],
                ["'=Eve <b>", 15, 0, 0], ["Fay Ng", 16, 0, 0],
                ["who", 99, a, b]]
        self.assertEqual(
            [["student", "id", ONE.slug, THREE.slug, "total"],
             *([*map(str, row), str(sum(row[2:]))] for row in rows)],
            self.table("term.csv"))
        self.assertEqual([row[:-1] for row in self.table("term.csv")[:-1]],
                         self.table("moodle.csv"))
        self.assertEqual(
            [["Points Possible", "", "", "", "", str(a), str(b)],
             ["Ada Byron", "11", "11", "", "", str(a), str(b)]],
            self.table("canvas.csv")[1:3])
        for remark in ("who: Matches nobody", "No hand-in: =Eve <b>",
                       "Fay Ng: Could not be marked", "leaves out 1"):
            self.assertIn(remark, output)

        page = (self.home / "class.html").read_text("utf-8")
        self.assertRegex(page, r"(?s)<strong>2 of 6</strong>.*Bo Li; Cy Wu")
        self.assertRegex(page, "(?s)no proof.*Bo Li and Cy Wu, in lesson 3")
        self.assertRegex(page, "Di Fox.*late.*1 moving-ball.*3: not begun")
        theirs, ours = map(base64.b64decode,
                           re.findall(r'base64,([^"]+)', page)[:2])
        self.assertIn(b"<svg", theirs)
        self.assertNotEqual(theirs, ours)

    def test_code_from_another_part_earns_nothing(self):
        tests, gravity = find_lesson("46"), find_lesson("80")
        write(self.home / "class", {
            "ada.zip": workspace(gravity, gravity.source(),
                                 passed={tests: tests.source()}),
            "bo.zip": workspace(tests, tests.source()),
            **under("cy/", find_lesson("23").source())})
        output = self.course("gradebook", "46,80", "class", "--csv", "a.csv",
                             "--report", "a.html")
        a, b = re.findall(r"out of (\d+)\.\.\.", output)
        self.assertEqual([[a, b], [a, "0"], ["0", "0"]],
                         [row[2:4] for row in self.table("a.csv")[1:]])
        self.assertNotIn("later code", output)
        page = (self.home / "a.html").read_text("utf-8")
        self.assertIn("Nobody fails a check", page)
        self.assertRegex(page, "bo.zip.*80: not begun")

    @unittest.skipUnless(sys.platform == "linux", "It plays in a window.")
    def test_a_lesson_with_a_window(self):
        lesson = find_lesson("55")
        write(self.home / "class", {**under("ada/", lesson.source()),
                                    **under("bo/", lesson.starter())})
        output = self.course("gradebook", 55, "class", "--csv", "a.csv",
                             "--report", "a.html")
        [total] = re.findall(r"out of (\d+)\.\.\.", output)
        self.assertEqual([total, "0"],
                         [row[2] for row in self.table("a.csv")[1:]])

    def test_a_lesson_that_cannot_be_marked_says_what_it_lacks(self):
        which = shutil.which
        with mock.patch("shutil.which", lambda name: (
                None if name in ("Xvfb", "doxygen") else which(name))), \
                self.assertRaises(CourseError) as refusal:
            Marker(Task(find_lesson("55")), Limits())
        self.assertRegex(str(refusal.exception), "^lesson 55 .* container .*"
                         "(apt install xvfb|needs Linux)")
        self.assertNotIn("doxygen", str(refusal.exception))

    def test_an_untouched_game_does_not_hide_their_own(self):
        blank = own_game().source()
        golf = {**blank, "game.cpp": b"#error unfinished"}
        write(self.home, {"class/ada.zip": workspace(ONE, {
            **under("games/blank/", blank), **under("games/golf/", golf)})})
        self.course("grade", "games", "class", "--csv", "a.csv")
        row = self.table("a.csv")[1]
        self.assertEqual(
            ("compile error", "Read from games/golf. Not marked: blank."),
            (row[1], row[-1]))

    def test_identical_code_is_checked_once(self):
        folder = write(self.home, {
            f"{student}/{name}": text for student in range(20)
            for name, text in (NO_DT if student % 2 else TWO.source()).items()
        })
        task = Task(THREE)
        with mock.patch.object(kinds, "check", wraps=kinds.check) as check:
            marks = in_parallel(Marker(task, Limits()).mark, read_download(
                folder, set()).submissions, [task])
        self.assertEqual(3, check.call_count)  # With our answer.
        self.assertEqual(10, sum(mark.score > 0 for mark in marks))

    def test_mistakes_are_found_before_any_marking(self):
        write(self.home, {"class/ada/game.cpp": b"", "list.csv": b"?"})
        for lessons, flags, reason in [
                ("9-8", [], "try 8-9"), (",", [], "names no lesson"),
                ("5-999", [], "999"), ("0", [], "has no checks"),
                ("5", ["--roster", "list.csv"], "headings"),
                ("5", ["--moodle", "m.csv"], "needs --roster"),
                ("5", ["--canvas", "a.csv"], "two things"),
                ("5", ["--report", "no/a.html"], "cannot be written"),
                ("5", ["--checks", "class"], "has no check")]:
            self.assert_refused(
                ["gradebook", lessons, "class", "--csv", "a.csv", *flags],
                reason)
        self.assertFalse((self.home / "a.csv").exists())

"""What the report says of a class, and which copies earn a mark."""

import tempfile
import unittest
from pathlib import Path

from course.handin.items import on_disk
from course.handin.search import find_copies
from course.marking.gradebook import Gradebook, Row, lessons_in
from course.marking.marker import Mark, fingerprint, spelt_out
from course.marking.matching import Entry
from course.marking.report import charts, findings, page
from curriculum.catalogue import find_lesson
from judge.verdict import Result, Shot, Verdict
from packing import under, write

EIGHT, NINE = LESSONS = [find_lesson("8"), find_lesson("9")]
ODD = "<script>\x1b\udcff"
SHOT = Shot("--ball 1,2,3,4", 9, "")
PASSED = Mark("", Verdict("passed", ""), 2, 2, [], "Our own answer", "ours")


def failing(check, code, score=1, **more):
    said = (f"      It {ODD}\n      missed.\n"
            "      Watch it:  ./course run 9 --dir a/b --ball 1,2,3,4\n")
    return Mark("", Verdict("failed", ODD, "", (
        Result(check, EIGHT.slug, "failed", said, shot=SHOT),)), score, 2, [],
        "", code, **more)


def book(**students):
    return Gradebook(dict.fromkeys(LESSONS, 2), [
        Row(Entry(name, ODD, None, 0), dict(zip(LESSONS, marks)))
        for name, marks in students.items()])


class Report(unittest.TestCase):
    def test_lessons_as_they_are_typed(self):
        for text in "5,8-9", " 9, 8 - 9,5,", "paddle-overlap,8–9":
            self.assertEqual([5, 8, 9],
                             [each.number for each in lessons_in(text)])

    def test_a_student_counts_once_and_only_where_they_have_begun(self):
        found = findings.failures(book(
            ada=[failing("rare", "a"), failing("rare", "b")],
            bo=[failing("usual", "c"), failing("later", "c", 0)],
            cy=[PASSED, failing("usual", "d")],
            di=[PASSED, failing("later", "e", 0, is_begun=False)], eve=[]))
        self.assertEqual([("usual", 2), ("rare", 1)],
                         [(each.check, len(each.cases)) for each in found])
        self.assertEqual((f"It {ODD} missed.", SHOT),
                         found[0].typical[3:5])

    def test_feedback_has_flags_that_work_on_another_computer(self):
        result = Result("", "", "failed", "run mine --shot 5f3a\n", shot=SHOT)
        self.assertEqual("run mine --ball 1,2,3,4\n", spelt_out(result).text)

    def test_only_code_of_their_own_makes_twins(self):
        self.assertEqual({(0, 2): [NINE]}, findings.twins(book(
            ada=[PASSED, failing("", "a")], bo=[PASSED, failing("", "b")],
            cy=[PASSED, failing("", "a")])))
        self.assertEqual(fingerprint({"a.cpp": b"int a;\n"}),
                         fingerprint({"src/b.cpp": b"\r\n int  a;"}))
        self.assertNotEqual(fingerprint({"a.cpp": b"int a;"}),
                            fingerprint({"a.cpp": "int a;\xa0".encode()}))

    def test_a_mark_for_later_code_is_remarked_on(self):
        for first in (PASSED._replace(is_later_code=True),
                      failing("outgrown", PASSED.fingerprint)):
            [row] = book(ada=[first, PASSED]).rows
            self.assertIn("lesson 8, so later code", row.remarks()[0])

    def test_students_words_stay_text_in_a_page_that_needs_no_other(self):
        term = book(**{ODD + each: [failing(ODD, "a")] * 2 for each in "ab"})
        html = page.page(term, findings.failures(term), [], [ODD])
        self.assertIn("&lt;script&gt;??", html)
        self.assertNotRegex(html, "<script|\x1b|\udcff|href=|src=|url\\(")

    def test_the_spread_counts_everyone(self):
        self.assertIn('"1 got 0, 2 got 4"', charts.spread([4, 0, 4], 4))
        self.assertIn('"2 got 0 to 4, 1 got 100"',
                      charts.spread([0, 4, 100], 100))


class Shelves(unittest.TestCase):
    def copies(self, now_on, *places, **more):
        files = {"progress.json": b'{"lesson": "%s"}' % now_on.encode()}
        for place in "", *places:
            files.update(under(place, {
                "src/game.cpp": b"int main() {} // " + place.encode()}))
        with tempfile.TemporaryDirectory() as folder:
            self.found = find_copies(
                on_disk(write(Path(folder), {**files, **more})), NINE)
        return [each.origins["src/game.cpp"].removesuffix("src/game.cpp")
                for each in self.found.programs]

    def test_each_copy_from_the_lesson_may_earn_the_mark(self):
        places = [shelf + "speed-gain/" for shelf in
                  ("passed/", "best/", "left/", "backups/workbench-")]
        self.assertEqual(places, self.copies("ccd", *places, "left/score/"))
        self.assertEqual([*places, ""], self.copies("speed-gain", *places))
        self.assertEqual([""], self.copies("ccd", "left/score/"))
        self.assertEqual(("ccd", False), self.found[1:])

    def test_a_bad_copy_hides_no_other(self):
        self.assertEqual(["left/speed-gain/"], self.copies(
            '"', "left/speed-gain/", **{"best/speed-gain/a.cpp": b"%PDF"}))
        self.assertIn("Not read: best/", self.found.first.notes[-1])

"""What the report says of a class, and which copies earn a mark."""

import tempfile
import unittest
from pathlib import Path

from course.handin.items import on_disk
from course.handin.search import Copies, find_copies
from course.marking.gradebook import Gradebook, Row, lessons_in
from course.marking.marker import Mark
from course.marking.matching import Entry
from course.marking.provenance import fingerprint, whereabouts
from course.marking.report import charts, findings, page
from course.marking.retelling import spelt_out
from course.marking.roster import Student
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

    def test_where_a_workspace_is_from_the_lesson(self):
        for now_on, lesson, past, short, other in [
                ("speed-gain", "9", False, False, False),
                ("unit-tests", "9", True, False, False),
                ("score", "9", False, True, False),
                ("pong", "9", True, False, True),
                ("ai-prediction", "24", False, True, True),
                ("unit-tests", "81", False, True, True),
                ("gravity", "81", False, True, False),
                ("not-yet-written", "9", True, False, False)]:
            self.assertEqual((past, short, other), whereabouts(
                Copies([], now_on), find_lesson(lesson)), (now_on, lesson))

    def test_a_remark_is_made_once(self):
        later = [PASSED._replace(is_later_code=True), PASSED]
        [few] = book(ada=later, bo=later, cy=[PASSED] * 2).remarks()
        self.assertRegex(few, "^ada; bo: There is no copy")
        [many] = book(**dict.fromkeys("abcd", later)).remarks()
        self.assertRegex(many, "^4 students: There is .* They are a; b; c; d$")

    def test_what_this_computer_cannot_check_is_not_for_them_to_mend(self):
        mark = PASSED._replace(verdict=Verdict("unchecked", "", "", (
            Result("manual", "", "unchecked", "It needs doxygen."),)))
        [row] = book(ada=[mark, mark._replace(score=1)]).rows
        self.assertEqual([findings.PASSED, findings.PARTLY],
                         list(findings.standings(row, LESSONS).values()))
        self.assertIn("It needs doxygen.", row.remarks()[0])

    def test_a_student_who_may_have_handed_in_is_not_taken_for_absent(self):
        def listed(name, number, remark=""):
            return Row(Entry(name, number, Student(name, number, {}), None,
                             remark), {})

        term = Gradebook(dict.fromkeys(LESSONS, 2), [
            listed("Bo", "7", "In doubt."), listed("Cy", "8"),
            Row(Entry("Bo", "41", None, 0), dict.fromkeys(LESSONS, PASSED))])
        self.assertEqual([["Bo", "7", "", ""], ["Cy", "8", 0, 0]],
                         term.for_moodle("id")[1:])
        self.assertEqual([["", ""], [0, 0], [2, 2]],
                         [row[-2:] for row in term.for_canvas()[2:]])
        self.assertEqual(["Bo (7): In doubt."], term.remarks())
        self.assertEqual(["Cy"], term.absent())
        html = page.page(term, [], [], [])
        self.assertIn("0 of 2 handed in, besides 1 not matched", html)
        self.assertEqual(1, html.count("Nothing was handed in."))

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

"""Whatever a student is called, or prints, stays text in every file."""

import csv
from xml.etree import ElementTree

from course.marking import feedback, gradescope, junit, table
from course.marking.marker import Mark
from curriculum.catalogue import find_lesson
from judge.task import Task
from judge.verdict import Result, Verdict
from learner import LearnerTest

TASK = Task(find_lesson("1"))
ODD = '=1+1,"<b>]]>&\x1b[2J\0\udcff\r'
SHOWN = '=1+1,"<b>]]>&?[2J???'
VERDICT = Verdict("crash", ODD, "", (
    Result("one", "a", "passed"), Result("two", "a", "failed", ODD + "\n"),
    Result("three", "b")))
MARK = Mark(ODD, VERDICT, 1, 3, [ODD])


class Reports(LearnerTest):
    def test_the_table(self):
        with table.writing(self.home / "a.csv") as add:
            add(MARK)
        with open(self.home / "a.csv", encoding="utf-8-sig") as file:
            [_, row] = csv.reader(file)
        text = "'" + SHOWN
        self.assertEqual([text, "crash", "1", "1", text, "1", "1", "3"],
                         row[:-1])
        self.assertTrue(row[-1].startswith("'=1+1"))

    def test_feedback_has_a_file_each_and_keeps_an_edited_one(self):
        self.assertEqual(
            ["_._a.txt", "Ada.txt", "ada (2).txt", "_NUL.txt"],
            feedback.file_names(["../a", "Ada", "ada", "NUL"]))
        path = self.home / "a.txt"
        path.write_text("Well done")
        for _ in range(2):
            feedback.write(path, MARK, TASK)
        self.assertTrue(path.read_text().startswith(f"{SHOWN}\nScore: 1 of 3"))
        self.assertEqual(["Well done"], [
            each.read_text() for each in self.home.glob("a.*.txt")])

    def suite(self, verdict):
        junit.write(self.home / "a.xml", verdict, TASK)
        return ElementTree.parse(self.home / "a.xml").find("testsuite")

    def test_junit(self):
        suite = self.suite(VERDICT)
        self.assertEqual({"name": str(TASK), "tests": "3", "failures": "1",
                          "errors": "0", "skipped": "1"}, suite.attrib)
        self.assertIn(SHOWN, suite.find("*[@name='two']/failure").text)
        suite = self.suite(Verdict("compile error", ODD, "in full"))
        self.assertEqual(("1", "1"), (suite.get("tests"), suite.get("errors")))
        self.assertEqual(SHOWN, suite.find("*/error").get("message"))

    def test_gradescope(self):
        results = gradescope.results(MARK, TASK)
        for each in "output", "test_output", "test_name":
            self.assertEqual("text", results[f"{each}_format"])
        self.assertEqual([None, "passed", "failed", "failed"],
                         [test.get("status") for test in results["tests"]])
        self.assertIn(SHOWN, results["tests"][2]["output"])

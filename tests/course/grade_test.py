"""`grade` gives every submission a row, whatever is wrong with it."""
# Slow: it compiles a learner's code.

import csv
import os
import signal
import unittest

from checking import edited
from curriculum.catalogue import find_exercise, find_lesson
from learner import ENDLESS, HUNGRY, MOVE, LearnerTest
from packing import under, write, zipped

RIGHT = find_lesson("1").source()


class Grade(LearnerTest):
    def rows(self):
        with open(self.home / "marks.csv", encoding="utf-8-sig") as file:
            return {row["submission"]: row for row in csv.DictReader(file)}

    def column(self, name):
        return {student: row[name] for student, row in self.rows().items()}

    def report(self, name):
        return (self.home / "reports" / f"{name}.txt").read_text("utf-8")

    def test_a_mixed_class(self):
        write(self.home / "class", {
            **under("broken/src/", edited(1, "game.cpp", MOVE, "oops")),
            **under("hungry/", HUNGRY), **under("looping/", ENDLESS),
            **under("no dt/", edited(1, "game.cpp", " * dt", "")),
            **under("renée, b/", RIGHT),
            **under("whole/paddleball/workspace/", RIGHT),
            "zipped.zip": b"", "register.txt": b""})
        (self.home / "class/=SUM(A1)").mkdir()
        write(self.home, {"marks.csv": b"last week", "marks.1.csv": b"before"})

        output = self.course("grade", 1, "class", "--csv", "marks.csv",
                             "--feedback", "reports",
                             "--time-limit", 2, "--memory-limit", 200)
        for text in ("[3/8] hungry: out of memory", "2 of 8 passed",
                     "2 could not be marked", "register.txt"):
            self.assertIn(text, output)
        self.assertEqual(
            {"'=SUM(A1)": "missing", "broken": "compile error",
             "hungry": "out of memory", "looping": "endless loop",
             "no dt": "failed", "renée, b": "passed", "whole": "passed",
             "zipped.zip": "refused"}, self.column("result"))
        rows = self.rows()
        self.assertEqual(["submission", "result", "passed", "failed",
                          "reason"], list(rows["whole"])[:5])
        self.assertRegex(rows["broken"]["reason"],
                         r"^broken.src.game.cpp:.*oops")
        self.assertIn("velocity", rows["no dt"]["reason"])
        for row in rows.values():  # Lesson 1's starter passes nothing.
            self.assertEqual(rows["whole"]["passed"], row["total"])
            self.assertEqual(row["passed"], row["score"])
            counts = row["passed"], row["failed"], row["not_reached"]
            self.assertEqual(int(row["total"]), sum(map(int, counts)))

        self.assertRegex(self.report("no dt"), r"(?s)Score: .*FAIL  .*"
                         r"Watch it:  .{8} run mine --.*passed, 1 failed")
        self.assertRegex(self.report("broken"), r"\nsrc.game.cpp:.*oops")
        self.assertIn("no .cpp file", self.report("_SUM_A1_"))
        self.assertEqual([b"before", b"last week"], [
            (self.home / f"marks.{n}.csv").read_bytes() for n in (1, 2)])
        self.assertFalse(self.workspace.exists())

    def test_scores_in_a_platforms_download(self):
        write(self.workspace, find_lesson("3").source())
        self.course("check", 3)
        self.course("start", 13)
        self.course("submit")
        messy = {name.upper(): (text.decode() + "// Mine").encode("utf-16")
                 for name, text in find_lesson("3").source().items()}
        write(self.home, {"all.zip": zipped({
            "ahead_1_5_a.zip":
                (self.home / "paddleball-workspace.zip").read_bytes(),
            **under("idle_2_6_", find_lesson("3").starter()),
            **under("messy_LATE_3_7_", messy),
            **under("undone_4_8_", edited(3, "game.cpp", " * dt", " / 60"))})})
        self.course("grade", 3, "all.zip", "--csv", "marks.csv")
        [total] = set(self.column("total").values())
        self.assertEqual({"ahead_1": total, "idle_2": "0", "messy_3": total,
                          "undone_4": str(int(total) - 1)},
                         self.column("score"))
        self.assertEqual({
            "ahead_1": "Our own answer, unchanged. Read from "
                       "passed/ball-radius.",
            "idle_2": "The starter, unchanged.", "messy_3": "Late.",
            "undone_4": ""}, self.column("notes"))

    @unittest.skipUnless(os.name == "posix", "sends a signal")
    def test_an_interrupted_run_keeps_its_rows(self):
        solved = find_exercise("falling-ball").solution()
        write(self.home / "class", {
            **under("a/solved/falling-ball/", solved), **under("b/", ENDLESS)})
        run = self.launch("grade", 1, "class", "--csv", "marks.csv",
                          "--exercise", "falling-ball", "--time-limit", 9999)
        next(line for line in run.stdout if line.startswith("[1/2]"))
        run.send_signal(signal.SIGTERM)
        self.assertEqual("course: interrupted\n", run.stdout.read())
        self.assertEqual(130, run.wait())
        self.assertEqual({"a": "passed"}, self.column("result"))

    def test_help_warns_that_the_code_is_run(self):
        text = " ".join(self.course("grade", "--help").split())
        self.assertRegex(text, "runs the submitted code.* no sandbox")

    def test_a_mistake_leaves_earlier_marks_alone(self):
        (self.home / "marks.csv").write_text("earlier")
        for words, reason in [
                (["clas"], "clas"), (["."], "no submissions"),
                (["marks.csv"], "cannot be written"),
                ([".", "--checks", "."], "tagged [moving-ball]")]:
            self.assert_refused(["grade", 1, *words, "--csv", "marks.csv"],
                                reason)
        self.assertEqual("earlier", (self.home / "marks.csv").read_text())

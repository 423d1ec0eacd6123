"""A learner comes into Part 6, is marked, and leaves with their game."""

import csv
import shutil
import subprocess
import sys
import unittest

from book import blocks
from curriculum import places, sources
from curriculum.catalogue import find_exercise, find_lesson
from learner import LearnerTest
from packing import under, write


class Walk(LearnerTest):
    def files(self, folder=""):
        return sources.read(self.workspace / folder, sources.is_in_project)

    def test_a_lesson_fails_until_its_page_is_typed(self):
        lesson, own = find_lesson("unit-tests"), {"notes.hpp": b"// Mine.\n"}
        self.course("start", lesson.follows.number)
        write(self.workspace, lesson.follows.source() | own)
        self.course("next", lesson.number, "--skip")
        self.assertEqual(lesson.starter() | own, self.files())
        self.assertIn("ends in _test.cpp", self.course("check", status=1))

        typed = blocks.apply(lesson.text(), blocks.step_of(lesson)[0])
        write(self.workspace, {name: text.encode()
                               for name, text in typed.items()})
        self.assertIn("You are on lesson 47", self.course("next"))
        self.assertEqual(self.files(), self.files("passed/unit-tests"))

        self.course("export", "my game")  # Its tests are no part of the game.
        build = (self.home / "my game/CMakeLists.txt").read_text()
        self.assertIn("game.cpp", build)
        self.assertNotIn("sweep_test.cpp", build)

    @unittest.skipUnless(sys.platform == "linux", "plays a game under Xvfb")
    def test_a_class_is_marked_with_its_builds_and_pictures(self):
        exercise = find_exercise("another-sheet")
        right = exercise.solution()
        self.course("start", "--exercise", exercise.name)
        write(self.workspace / "exercises" / exercise.name, right)
        (self.home / "class").mkdir()
        self.course("submit", "class/whole.zip")
        del right["CMakeLists.txt"]
        write(self.home, under("class/no build/", right))
        self.course("grade", exercise.lesson.number, "class", "--exercise",
                    exercise.name, "--csv", "marks.csv")
        with open(self.home / "marks.csv", encoding="utf-8-sig") as file:
            self.assertEqual(
                [("no build", "failed", "0"), ("whole.zip", "passed", "1")],
                [(row["submission"], row["result"], row["score"])
                 for row in csv.DictReader(file)])

    def test_the_finished_game_builds_once_the_course_is_gone(self):
        finished = find_lesson("shipping").source()
        self.course("start", "shipping")
        write(self.workspace, finished)
        self.root, game = self.home / "checkout", self.home / "my game"
        shutil.copytree(places.ROOT, self.root, ignore=shutil.ignore_patterns(
            ".git", "build", "workspace", "node_modules", "docs"))
        self.course("export", game)
        shutil.rmtree(self.root)
        shutil.rmtree(self.workspace)

        for command in (["cmake", "-B", "build"],
                        ["cmake", "--build", "build"],
                        ["ctest", "--test-dir", "build", "-C", "Debug",
                         "--no-tests=error"]):
            subprocess.run(command, cwd=game, check=True, env=self.env,
                           stdout=subprocess.PIPE)
        [program] = [path for path in game.glob("build/**/pong*")
                     if path.name in ("pong", "pong.exe")]
        self.assertEqual(finished["font.png"],
                         program.with_name("font.png").read_bytes())
        self.assertIn("lesson 66", (game / "README.md").read_text())

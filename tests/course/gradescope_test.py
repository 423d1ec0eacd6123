"""The autograder, unpacked and run as Gradescope's specification says.

It builds a fresh copy of the course, so one test does everything.
"""
# Slow: it compiles a learner's code.

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

from checking import edited
from curriculum import places
from curriculum.catalogue import find_lesson
from curriculum.fences import fenced_blocks
from learner import MOVE, LearnerTest
from packing import write, zipped

MANUAL = (places.ROOT / "docs/teaching/marking.md").read_text("utf-8")
[PRIVATE] = [block.body.encode() for block in fenced_blocks(MANUAL)
             if block.language == "cpp"]


@unittest.skipUnless(os.name == "posix", "needs bash")
class Gradescope(LearnerTest):
    def script(self, *command):
        done = subprocess.run(command, cwd=self.top, env=self.env, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.assertEqual(0, done.returncode, done.stdout)

    def results_of(self, files):
        shutil.rmtree(self.top / "submission")
        write(self.top / "submission", files)
        self.script("./run_autograder")
        return json.loads((self.top / "results/results.json").read_bytes())

    def test_from_the_zip_to_the_results_with_a_private_check(self):
        write(self.home, {"mine/backward.cpp": PRIVATE})
        output = self.course("gradescope", 1, "--checks", "mine",
                             "--zip", "a.zip")
        total = int(re.search(r"points to (\d+)", output)[1])
        shutil.rmtree(self.home / "mine")

        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.top = Path(scratch.name, "autograder")
        with zipfile.ZipFile(self.home / "a.zip") as archive:
            archive.extractall(self.top / "source")
            mode = archive.getinfo("run_autograder").external_attr >> 16
        shutil.copy(self.top / "source/run_autograder", self.top)
        (self.top / "run_autograder").chmod(mode)
        self.env.pop("PYTHONPATH", None)
        self.build_afresh()
        self.script("bash", "source/setup.sh")

        results = self.results_of({"a.zip": zipped(find_lesson("1").source())})
        self.assertEqual(total, results["score"])
        self.assertEqual(total, sum(test.get("max_score", 0)
                                    for test in results["tests"]))
        results = self.results_of(edited(
            1, "game.cpp", MOVE, MOVE + "if (ball.velocity.x == -60 && "
            "ball.velocity.y == 0) ball.position.x = 400;"))
        self.assertEqual(total - 1, results["score"])
        self.assertEqual(["the ball can fly backward"], [
            test["name"] for test in results["tests"]
            if test.get("status") == "failed"])

    def test_a_private_check_that_our_answer_fails_stops_it(self):
        write(self.home, {"mine/a.cpp": PRIVATE.replace(b"< 350", b"> 350")})
        self.assertRegex(
            self.course("gradescope", 1, "--checks", "mine", "--zip", "a.zip",
                        status=2),
            "(?s)FAIL  the ball can fly backward.*does not pass")
        self.assertFalse((self.home / "a.zip").exists())

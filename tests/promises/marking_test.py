"""A release's hand-in, and an instructor's own checks, are still marked."""
# Slow: it compiles a learner's code.

import csv
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from curriculum import places

RELEASE = Path(__file__).resolve().with_name("ccd128c")


def course(*words):
    return subprocess.run(
        [sys.executable, "-B", places.ROOT / "tools/course", *words],
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")


class Marking(unittest.TestCase):
    def test_a_hand_in_gets_the_same_row_under_private_checks(self):
        with tempfile.TemporaryDirectory() as scratch:
            table = Path(scratch, "marks.csv")
            run = course("grade", "1", RELEASE / "hand-in.zip", "--csv", table,
                         "--checks", RELEASE / "private")
            self.assertEqual(0, run.returncode, run.stdout)
            [was], [now] = (
                csv.DictReader(path.read_text("utf-8-sig").splitlines())
                for path in (RELEASE / "marks.csv", table))
        self.assertEqual(list(was), list(now)[:len(was)])
        for column in was.keys() - {"notes"}:
            self.assertEqual(was[column], now[column], column)

    def test_a_check_that_was_added_to_a_project_runs(self):
        run = course("check", "front-page", "--checks", RELEASE / "added",
                     "--dir", places.ROOT / "lessons/51-front-page")
        self.assertIn("FAIL  the front page is signed", run.stdout)
        self.assertIn(" 1 failed", run.stdout)

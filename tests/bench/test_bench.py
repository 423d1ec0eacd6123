"""The benchmark runs and reports in the promised form. No time is judged."""

import json
import os
import subprocess
import unittest
from pathlib import Path

BENCH = Path(os.environ["PADDLEBALL_BUILD"]) / "bin" / "paddleball-bench"


def bench(*flags):
    return subprocess.run([BENCH, *flags], capture_output=True, text=True)


class BenchTest(unittest.TestCase):
    def test_json_lists_every_scene(self):
        run = bench("--json", "--quick")
        self.assertEqual(run.returncode, 0, run.stderr)
        rows = json.loads(run.stdout)
        self.assertEqual(len({row["scene"] for row in rows}), 22)
        for row in rows:
            self.assertEqual(set(row), {"scene", "paddleball_ns", "box2d_ns"})
            self.assertGreater(row["paddleball_ns"], 0)

    def test_an_unknown_flag_is_named(self):
        run = bench("--jsno")
        self.assertEqual((run.returncode, run.stdout), (2, ""))
        self.assertIn("--jsno", run.stderr)

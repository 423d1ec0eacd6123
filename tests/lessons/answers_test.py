"""The checks judge behaviour: other right answers pass, likely slips fail."""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]

RIGHT = {
    HERE / "answers/overlap-pong": ["score", "speed-gain"],
    HERE / "answers/swept-pong": ["ai-tracking", "ai-prediction"],
}

# Lesson, what was written, the slip, and words that the failure must have.
WRONG = [
    ("moving-ball", "ball.velocity * dt", "ball.velocity", "velocity times"),
    ("ball-radius", "pb::court_height - ball.radius", "pb::court_height",
     "edge meets the bottom wall"),
    ("paddles", "paddle_gap + paddle.box.half_extents.y", "paddle_gap",
     "top edge should stop"),
    ("paddle-overlap", "a.left() < b.right() && a.right() > b.left()",
     "(b.left() < 400 ? a.left() < b.right() : a.right() > b.left())",
     "already behind"),
    ("score", "random(setup.seed)", "random(1)", "Other seeds"),
    ("hit-angles", "(ball.position.y - paddle.center.y)",
     "(paddle.center.y - ball.position.y)", "should leave at 25 degrees"),
    ("ray-cast", "std::max(x.enter, y.enter)", "std::min(x.enter, y.enter)",
     "should send this ball back"),
    ("leftover-time", "time_left -= contact->hit.time;", "",
     "frame rate should not change"),
    ("moving-paddles", "relative.velocity -=", "relative.velocity +=",
     "not run over it"),
    ("seams", "std::erase_if(nearest, on_corner);", "",
     "Only the face should count"),
    ("ai-prediction", "pb::court_height - 2 * ball.radius",
     "pb::court_height", "go there and wait"),
]


class Answers(unittest.TestCase):
    def check(self, lesson, source, old=None, new=None):
        with tempfile.TemporaryDirectory() as folder:
            for path in source.glob("*.[ch]pp"):
                shutil.copy(path, folder)
            if old:
                [path] = [path for path in Path(folder).iterdir()
                          if old in path.read_text()]
                path.write_text(path.read_text().replace(old, new))
            return subprocess.run(
                [sys.executable, ROOT / "tools/course", "check", lesson,
                 "--dir", folder], capture_output=True, text=True)

    def test_other_right_answers_pass(self):
        for source, lessons in RIGHT.items():
            for lesson in lessons:
                with self.subTest(source.name, lesson=lesson):
                    run = self.check(lesson, source)
                    self.assertEqual(0, run.returncode,
                                     run.stdout + run.stderr)

    def test_likely_slips_fail_and_say_why(self):
        for lesson, old, new, words in WRONG:
            with self.subTest(lesson):
                [source] = ROOT.glob(f"lessons/??-{lesson}")
                run = self.check(lesson, source, old, new)
                self.assertEqual(1, run.returncode, run.stdout + run.stderr)
                self.assertIn(words, " ".join(run.stdout.split()))
                self.assertIn("Watch it:", run.stdout)

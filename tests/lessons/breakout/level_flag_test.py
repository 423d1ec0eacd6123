"""`--level`, from the command line of the real programs."""

import csv
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

LESSONS = Path(__file__).resolve().parents[3] / "lessons"
GRID = "..RRGG\n\n.2.3.X.Y\n"


def run(slug, *flags):
    name = next(LESSONS.glob(f"??-{slug}")).name
    program = Path(os.environ["PADDLEBALL_BUILD"], "bin", f"lesson-{name}")
    return subprocess.run([program, "--headless", "--trace", *flags],
                          capture_output=True, encoding="utf-8", timeout=60)


class LevelFlag(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.file = Path(folder.name, "my level.txt")

    def play(self, content, slug="power-ups"):
        self.file.write_bytes(content)
        return run(slug, "--level", self.file, "--ball", "170,300,0,-400")

    def bricks(self, result):
        self.assertEqual((0, ""), (result.returncode, result.stderr))
        rows = csv.DictReader(result.stdout.splitlines())
        return [int(row["bricks"]) for row in rows]

    def assert_refused(self, result, text):
        self.assertEqual((2, ""), (result.returncode, result.stdout))
        self.assertEqual(1, len(result.stderr.splitlines()))
        self.assertIn(text, result.stderr)

    def test_the_file_is_what_is_played(self):
        for slug in ("levels", "power-ups"):
            bricks = self.bricks(self.play(GRID.encode(), slug))
            self.assertEqual((7, 6), (bricks[0], bricks[-1]))

    def test_every_way_of_saving_gives_the_same_game(self):
        windows = GRID.replace("\n", "\r\n")
        wanted = self.play(GRID.encode()).stdout
        for content in (
                windows.encode(), windows.encode("utf-8-sig"),
                windows.encode("utf-16"), GRID.lower().encode(),
                GRID.replace("\n", "  \n").encode(), GRID.rstrip().encode(),
                f"\n// mine\n{GRID}\n\n".encode()):
            with self.subTest(content):
                self.assertEqual(wanted, self.play(content).stdout)

    def test_a_bad_level_is_refused_with_its_place(self):
        for content, place in (("RRRR\nRR?R\n", "2:3"), ("", "1:1"),
                               ("XX\n", "1:1"), ("R" * 15, "1:15"),
                               ("R\n" * 17, "17:1"),
                               ("XXX\nXRX\nXXX\n", "2:2")):
            for slug in ("levels", "power-ups"):
                with self.subTest(content=content, slug=slug):
                    self.assert_refused(self.play(content.encode(), slug),
                                        f"{self.file}:{place}: ")

    def test_a_missing_file_or_a_folder_is_refused_by_name(self):
        for path in (self.file, self.file.parent):
            self.assert_refused(run("power-ups", "--level", path), str(path))

    def test_a_game_without_levels_refuses_the_flag(self):
        self.assert_refused(self.play(GRID.encode(), "breakout"), "--level")

    def test_the_sample_level_plays(self):
        sample = next(LESSONS.glob("??-levels")) / "heart.txt"
        bricks = self.bricks(run("power-ups", "--level", sample))
        self.assertEqual(56, bricks[0])

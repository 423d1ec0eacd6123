"""Each release's lessons play as they did, and what it stored still opens."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from curriculum import places

RELEASES = sorted(path.parent for path in
                  Path(__file__).resolve().parent.glob("*/traces.json"))


def output_of(release, program, *flags):
    return subprocess.check_output(
        [places.program(places.build(), program), "--headless", *flags],
        cwd=release, text=True)


def numbers(row):
    return [float(cell or "inf") for cell in row.split(",")]


class Released(unittest.TestCase):
    def assert_same_row(self, stored, row):
        """Sines differ in their last bit from one system to the next."""
        self.assertEqual(len(numbers(stored)), len(numbers(row)))
        for was, now in zip(numbers(stored), numbers(row)):
            self.assertAlmostEqual(was, now, 5, f"{stored} became {row}")

    def test_lessons_keep_their_names_and_traces(self):
        self.assertTrue(RELEASES)
        for release in RELEASES:
            traces = json.loads((release / "traces.json").read_bytes())
            for lesson, runs in traces.items():
                program = f"lesson-{lesson}"
                self.assertTrue((places.ROOT / "lessons" / lesson).is_dir())
                self.assertTrue(
                    places.program(places.build(), program).exists(), program)
                for flags, (columns, *stored) in runs.items():
                    with self.subTest(lesson, flags=flags):
                        header, *rows = output_of(
                            release, program, "--trace",
                            *flags.split()).splitlines()
                        self.assertEqual(columns, header)
                        by_frame = {row.split(",")[0]: row for row in rows}
                        for row in stored:
                            self.assert_same_row(
                                row, by_frame[row.split(",")[0]])

    def test_a_stored_scene_ends_as_it_did(self):
        for release in RELEASES:
            self.assertEqual(
                (release / "scene-ends.json").read_text(),
                output_of(release, "paddleball-lab", "scene.json"))

    def test_a_stored_workspace_opens_whole(self):
        for release in RELEASES:
            with tempfile.TemporaryDirectory() as scratch:
                self.carry_on(release / "workspace", Path(scratch, "copy"))

    def test_so_does_a_hand_in(self):
        release = RELEASES[0].with_name("ccd128c")
        with tempfile.TemporaryDirectory() as scratch:
            shutil.unpack_archive(release / "hand-in.zip", Path(scratch, "a"))
            self.carry_on(Path(scratch, "a"), Path(scratch, "copy"))

    def carry_on(self, stored, copy):
        def course(*words):
            return subprocess.check_output(
                [sys.executable, "-B", places.ROOT / "tools/course", *words],
                env={**os.environ, "PADDLEBALL_WORKSPACE": str(copy)},
                text=True)

        shutil.copytree(stored, copy)
        self.assertIn("> [x]  2 wall-bounce", course("list"))
        self.assertIn("Hint 2 of 3 for the exercise falling-ball",
                      course("hint"))
        moved_on = course("next")
        self.assertIn("You are on lesson 3", moved_on)
        self.assertNotIn("Checking", moved_on)  # Its pass still counts.
        for path in stored.rglob("*.[ch]pp"):
            self.assertEqual(path.read_bytes(),
                             (copy / path.relative_to(stored)).read_bytes())

"""`submit` packs a workspace, and `git clean` leaves one alone."""

import json
import shutil
import subprocess
import zipfile

from curriculum import places
from curriculum.catalogue import find_lesson
from learner import LearnerTest
from packing import under, write

ONE, TWO = (find_lesson(number).source() for number in "12")
ZIP = "paddleball-workspace.zip"


class Submit(LearnerTest):
    def unpacked(self, path):
        with zipfile.ZipFile(self.home / path) as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    def test_the_zip_holds_the_code_and_the_progress_and_no_more(self):
        kept = {**under("passed/moving-ball/", ONE),
                **under("exercises/falling-ball/", TWO),
                **under("solved/falling-ball/", ONE)}
        write(self.workspace, {
            **kept, **under("src/", TWO), **under("backups/1/", ONE),
            "progress.json": b'{"version": 1, "passed": {"score": "x"}}'})
        output = self.course("submit")
        self.assertIn("passed the lessons: 1\n", output)
        self.assertIn("No code was kept when you passed 7", output)
        files = self.unpacked(ZIP)
        self.assertEqual({"score": "x"},
                         json.loads(files.pop("progress.json"))["passed"])
        self.assertEqual({**kept, **under("src/", TWO)}, files)

    def test_an_earlier_zip_is_saved_if_it_differs(self):
        self.course("start", 2)
        self.course("submit")
        first = self.unpacked(ZIP)
        self.assertNotIn("earlier", self.course("submit"))
        write(self.workspace, TWO)
        place = self.course("submit").partition("saved in ")[2].split("\n")[0]
        self.assertEqual(first, self.unpacked(f"{place}/{ZIP}"))

    def test_refusals(self):
        self.assert_refused(["submit"], "there is no code")
        self.assert_refused(["submit", "game.cpp"], "ends in .zip")


class InGit(LearnerTest):
    def git(self, *words):
        return subprocess.check_output(["git", *words], cwd=self.root,
                                       text=True, stderr=subprocess.DEVNULL)

    def setUp(self):
        super().setUp()
        self.root = self.home
        for folder in "tools", "lessons":
            shutil.copytree(places.ROOT / folder, self.root / folder)
        shutil.copy(places.ROOT / ".gitignore", self.root)
        del self.env["PADDLEBALL_WORKSPACE"]
        self.git("init")
        self.git("add", ".")

    def test_the_work_survives_git_clean_and_its_zip_is_pushed(self):
        self.course("start", 2)
        self.course("start", 3)
        self.course("submit")
        self.assertEqual(f"add '{ZIP}'\n", self.git("add", "-v", "."))
        before = sorted(self.root.glob("workspace/**/*"))
        self.git("clean", "-xdf")
        self.assertEqual(before, sorted(self.root.glob("workspace/**/*")))
        self.assertTrue(any(self.root.glob("workspace/backups/*/game.cpp")))

    def test_a_workspace_that_the_course_tracks_stays_so(self):
        write(self.root / "workspace", ONE)
        self.git("add", "-f", "workspace")
        self.course("start", 3)
        self.assertFalse((self.root / "workspace/.git").exists())

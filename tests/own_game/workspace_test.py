"""The commands keep a project's other files with its code."""

import shutil
import subprocess
import zipfile

from book import blocks
from curriculum import places, sources
from curriculum.catalogue import find_lesson
from learner import LearnerTest
from packing import under, write

FINISHED = find_lesson("shipping").source()
# Text that was tidied would lose its mark and its carriage return.
PICTURE = b"\xef\xbb\xbf\x89PNG\r\n\0"


class Workspace(LearnerTest):
    def files(self, folder=""):
        return sources.read(self.workspace / folder, sources.is_in_project)

    def test_a_backup_holds_the_whole_project(self):
        self.course("start", "shipping")
        mine = {**FINISHED, "mine.png": PICTURE}
        self.assertLess({"CMakeLists.txt", "Doxyfile", "front.dox",
                         "sweep_test.cpp"}, mine.keys())
        write(self.workspace, {**mine, "diary.md": b"Mine."})
        self.course("start", 5)
        [backup] = self.workspace.glob("backups/*")
        self.assertEqual(mine, self.files(backup))
        self.assertEqual(find_lesson("5").starter(), self.files())
        self.assertTrue((self.workspace / "diary.md").exists())

    def test_before_part_6_such_files_are_left_alone(self):
        self.course("start", 5)
        mine = {"CMakeLists.txt": b"# Mine.\n", "photo.png": PICTURE}
        write(self.workspace, mine)
        self.course("start", 9)
        self.assertEqual(find_lesson("9").starter() | mine, self.files())
        self.assertEqual("", self.course("diff", "mine"))
        self.course("start", "unit-tests")
        self.assertLessEqual(mine.items(), self.files(
            next(self.workspace.glob("backups/*unit-tests"))).items())

    def test_a_given_file_never_replaces_the_learner_s(self):
        self.course("start", "between-steps")
        write(self.workspace, {"sprites.png": PICTURE})
        self.assertIn("sprites.png already", self.course("next", "--skip"))
        self.course("next", "--skip")
        self.assertIn("New    font.png", self.course("next", "--skip"))
        self.assertEqual(PICTURE, self.files()["sprites.png"])
        self.assertEqual(FINISHED["font.png"], self.files()["font.png"])

    def test_diff_shows_the_build_and_names_a_picture(self):
        self.assertIn("+include(CPack)", self.course("diff", "shipping"))
        self.assertIn("+/// @mainpage", self.course("diff", "front-page"))
        self.assertIn("sprites.png differ", self.course("diff", "sprites"))
        self.course("diff", "doxygen", "sprites", "--html", "step.html")
        page = (self.home / "step.html").read_text("utf-8")
        self.assertIn("CMakeLists.txt", page)
        self.assertNotIn("IHDR", page)

    def test_submit_packs_it_all(self):
        self.course("start", "shipping")
        mine = {**FINISHED, "sprites.png": PICTURE}
        mine |= under("passed/sprites/", mine)
        write(self.workspace, {**mine, "build/pong.png": PICTURE})
        self.course("submit", "mine.zip")
        with zipfile.ZipFile(self.home / "mine.zip") as archive:
            self.assertEqual(mine, {
                name: archive.read(name) for name in archive.namelist()
                if name != "progress.json"})

    def test_carry_takes_a_build_a_manual_and_a_picture_on(self):
        self.root = self.home / "checkout"
        for folder in "lessons", "tools":
            shutil.copytree(places.ROOT / folder, self.root / folder)
        for words in ["init"], ["add", "lessons/6*"], ["commit", "-m", "All"]:
            subprocess.run(
                ["git", "-c", "user.name=A", "-c", "user.email=a@example.com",
                 "-c", "commit.gpgSign=false", *words], cwd=self.root,
                check=True, capture_output=True)
        edited = find_lesson("own-sound", self.root)
        edits = {name: b"# Fixed.\n" + edited.source()[name]
                 for name in ("CMakeLists.txt", "Doxyfile")}
        write(edited.folder, {**edits, "font.png": PICTURE})
        self.course("carry", "own-sound", "--no-check")

        last = find_lesson("shipping", self.root)
        self.assertEqual(
            {**FINISHED, "font.png": PICTURE,
             **{name: b"# Fixed.\n" + FINISHED[name] for name in edits}},
            last.source())
        for lesson in edited.later():
            blocks.verify(lesson.text(), *blocks.step_of(lesson))
        [exercise] = last.exercises()
        self.assertIn(b"# Fixed.", exercise.solution()["CMakeLists.txt"])

    def test_a_game_with_its_own_window_needs_its_own_build(self):
        self.course("start", "own-keys")
        (self.workspace / "CMakeLists.txt").unlink()
        self.assert_refused(["run", "mine"], "no CMakeLists.txt")

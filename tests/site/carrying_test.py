"""Work goes between the workbench and a terminal as one and the same zip."""

import json
import os
import subprocess
import sys
import tempfile
import zipfile
from io import BytesIO
from pathlib import Path

from at_the_bench import BenchTest, edited, ours, unzipped, zipped

from curriculum import places, sources
from curriculum.catalogue import find_lesson

TYPED = edited(1, "game.cpp", "\n", " // mine\n")
ODD = "\ufeff// it's \"é\"\t\\ .\r\n" + ours(2)["ball.hpp"]


class CarryingTest(BenchTest):
    def setUp(self):
        super().setUp()
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name, "workspace")
        self.enter("wall-bounce")

    def course(self, *words):
        subprocess.run(
            [sys.executable, places.ROOT / "tools/course", *words],
            env={**os.environ, "PADDLEBALL_WORKSPACE": str(self.folder)},
            cwd=self.folder.parent, check=True, capture_output=True)

    def submit(self):
        self.course("submit")
        return self.folder.with_name("paddleball-workspace.zip").read_bytes()

    def assert_same_zip(self, one, other):
        """The same paths, in the same order, with the same bytes."""
        self.assertEqual([*unzipped(one).items()], [*unzipped(other).items()])

    def test_the_download_is_what_submit_writes_both_ways(self):
        self.assertIn(" 0 failed", self.check({**ours(2), "ball.hpp": ODD}))
        self.press("Next")
        self.type_at("game.cpp", 1, " // mine")
        self.press("Hint")
        self.until("$('.bench').bench.workspace.progress.lesson_hints"
                   "['ball-radius']")
        download = self.download()
        zipfile.ZipFile(BytesIO(download)).extractall(self.folder)
        self.assert_same_zip(download, self.submit())
        passed = sources.read(self.folder / "passed/wall-bounce")
        self.assertEqual(
            {"wall-bounce": sources.digest(passed)},
            json.loads(unzipped(download)["progress.json"])["passed"])

        self.course("next", "--skip")
        self.course("start", "1", "--exercise", "falling-ball")
        submitted = self.submit()
        self.forget()
        self.enter("bricks")
        self.upload({"work.zip": submitted})
        self.assertEqual("#exercise-falling-ball", self.value("location.hash"))
        self.assert_same_zip(submitted, self.download())
        self.enter("paddles")
        self.assertEqual(ODD, self.files()["ball.hpp"])
        self.assertEqual(1, self.value("$$('.tick').length"))

    def test_other_lessons_and_levels_go_along_and_come_back(self):
        self.upload({**TYPED, "mine.txt": "###"})
        self.enter("bricks")
        self.type_at("game.cpp", 1, " // mine")
        download = self.download()
        self.assertEqual(b"###",
                         unzipped(download)["left/wall-bounce/mine.txt"])
        self.forget()
        self.enter("score")
        self.upload({"work.zip": download})
        self.enter("wall-bounce")
        self.assertEqual({**TYPED, "mine.txt": "###"}, self.files())

    def test_work_that_needs_a_terminal_is_kept_whole(self):
        lesson = find_lesson("own-text")
        project = {**lesson.source(), "old.hpp": b"// caf\xe9\n"}
        sources.write(self.folder, project, sources.is_in_project)
        sources.write(self.folder / "passed" / lesson.follows.slug,
                      lesson.previous_source(), sources.is_in_project)
        self.course("start", lesson.slug, "--keep")
        submitted = self.submit()
        self.assertIn("needs a terminal", self.upload({"a.zip": submitted}))
        self.enter("bricks")
        self.is_saved()
        self.reload()
        self.assert_same_zip(submitted, self.download())

        self.type_at("game.cpp", 1, " // mine")
        typed, files = self.files(), unzipped(self.download())
        self.assertIn(b"// mine", files["game.cpp"])
        for name, content in project.items():
            self.assertEqual(content, files[f"left/own-text/{name}"])

        self.upload({"a.zip": zipped({**unzipped(submitted), "font.png": ""})})
        self.press("Backups")
        self.press("Restore")
        self.assertEqual(typed, self.files())
        self.assertEqual(project["font.png"],
                         unzipped(self.download())["font.png"])

    def test_a_program_is_built_in_its_folders(self):
        files = {("src/" if name.endswith(".cpp") else "include/")
                 + name.replace("game.cpp", "game.cc"): text
                 for name, text in ours(2).items()}
        self.upload({"a.zip": zipped({**files, "ball.png": b"\x89\0"})})
        self.assertIn(" 0 failed", self.check())
        self.assertEqual(b"\x89\0", unzipped(self.download())["ball.png"])
        self.type_at("include/ball.hpp", 2, "oops")
        self.assertIn("include/ball.hpp:2", self.check())

    def test_text_is_read_as_windows_saves_it(self):
        for encoding in "utf-16", "cp1252":
            report = self.upload({"a.hpp": "// café\r\n".encode(encoding)})
            self.assertEqual("// café\r\n", self.files()["a.hpp"])
            self.assertEqual(encoding == "cp1252", "Not UTF-8" in report)

    def test_a_bad_file_is_refused_and_changes_nothing(self):
        self.type_at("game.cpp", 1, " // mine")
        good = zipped({"game.cpp": "int x;" * 99, "progress.json": "{}"})
        stored = BytesIO()
        with zipfile.ZipFile(stored, "w") as archive:
            archive.writestr("game.cpp", "int right;")
        for name, content, cause in [
                ("a.zip", good[:-30], "is not a zip"),
                ("a.zip", stored.getvalue().replace(b"right", b"wrong"),
                 "game.cpp is damaged"),
                ("a.zip", good, "it has no version"),
                ("a.zip", zipped({"progress.json": '{"version": 2}'}),
                 "by a newer version"),
                ("a.zip", zipped({"progress.json": '{"version": 1, "lesson": '
                                  '" score"}'}), '"lesson" makes no sense'),
                ("a.zip", zipped({"photo.png": ""}), "no C++ source"),
                ("a.zip", zipped({"a.cpp": " " * (2 << 20)}), "limit of 1 MB"),
                ("a.zip", bytes(33 << 20), "limit of 32 MB"),
                ("a.cpp", b"\xff\x00\xfe", "is not text"),
                ("a.cpp", b"{\\rtf1 int x;}", "is not text"),
                ("a.docx", b"", "is not a .cpp")]:
            with self.subTest(cause):
                self.assertIn(cause, self.upload({name: content}))
                self.assertEqual((TYPED, []), (self.files(), self.backups()))

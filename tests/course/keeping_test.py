"""What a learner wrote reaches their hand-in, however they move about."""

import errno
import os
from unittest import mock

from at_the_desk import Desk, DeskTest, program
from curriculum import CourseError, sources
from curriculum.catalogue import find_lesson
from packing import under, zipped


class HandingIn(DeskTest):
    def test_a_lesson_that_is_skipped_keeps_its_mark(self):
        self.desk.course("start", 9)
        self.desk.save(program(3))
        self.assertIn("left/speed-gain", self.desk.course("next", "--skip"))
        self.desk.save(program(0))
        self.desk.course("next", 23, "--skip")
        self.desk.save(program(2))
        self.desk.course("next", "--skip")  # into a restart
        self.desk.submit()
        self.assertEqual([3, 2], [self.desk.mark(9), self.desk.mark(23)])
        self.assertIn("left in the lessons: 9, 10, 23\n", self.desk.said)

    def test_so_does_the_best_attempt(self):
        self.desk.course("start", 9)
        for mark in 1, 3, 2:
            self.desk.save(program(mark))
            self.desk.course("check")
        self.desk.submit()
        self.assertEqual(3, self.desk.mark(9))

    def test_a_full_disk_leaves_no_part_of_a_copy(self):
        self.desk.course("start", 9)
        self.desk.save(program(4))
        with mock.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "")):
            self.assertRaises(OSError, self.desk.course, "check")
        self.assertEqual([], list(self.desk.workspace.glob("passed/*")))
        self.assertEqual({}, self.desk.submit()[1]["passed"])
        self.assertEqual(4, self.desk.mark(9))

    def test_every_file_is_packed_though_the_progress_is_damaged(self):
        files = {**find_lesson("61").source(), "levels/one.txt": b"#",
                 "art/ball.png": b"\x89", "notes.md": b"Mine."}
        self.desk.save({**files, "progress.json": b"{", "build/a.o": b"",
                        "film.mp4": bytes(9 << 20), ".env": b""})
        os.symlink("..", self.desk.workspace / "art/loop")
        os.symlink("gone", self.desk.workspace / "link.hpp")
        self.assertEqual(files, self.desk.submit()[0])
        self.assertIn("is damaged", self.desk.said)
        self.assertIn("Left out: build/, link.hpp, art/loop/, film.mp4 (over "
                      "8 MB), backups and hidden files", self.desk.said)

    def test_source_of_any_suffix_makes_way_for_a_starter(self):
        self.desk.save({"game.cc": b"// Mine.", "src/Ball.HXX": b""})
        self.desk.course("start", 12)
        self.assertEqual(find_lesson("12").starter(), self.desk.submit()[0])
        [backup] = self.desk.workspace.glob("backups/*/game.cc")
        self.assertEqual(b"// Mine.", backup.read_bytes())


class LeavingOut(DeskTest):
    def setUp(self):
        super().setUp()
        self.desk.course("start", 9)
        self.desk.save(program(4))
        self.mine = sources.read(self.desk.workspace)

    def test_next_takes_their_code_to_a_later_lesson(self):
        output = self.desk.course("next", 11)
        self.assertIn("You are on lesson 11", output)
        self.assertIn("diff speed-gain 10", output)
        self.assertEqual(self.mine, sources.read(self.desk.workspace))
        self.assertRaisesRegex(CourseError, "start 9", self.desk.course,
                               "next", 9)

    def test_so_does_start(self):
        self.desk.course("check")
        self.desk.course("start", 30)
        self.assertIn("from lesson 9", self.desk.course("start", 11, "--own"))
        self.assertEqual(self.mine, sources.read(self.desk.workspace))

    def test_but_not_past_a_restart(self):
        self.assertIn("saved in", self.desk.course("next", 26))
        self.assertEqual(find_lesson("26").starter(),
                         sources.read(self.desk.workspace))
        self.assertRaises(CourseError, self.desk.course, "start", 27, "--own")

    def test_the_files_that_were_to_be_given_go_too(self):
        self.desk.course("start", 46, "--keep")
        self.desk.course("next", 66, "--skip")
        self.assertEqual(find_lesson("66").source()["font.png"],
                         self.desk.read("font.png"))


class Opening(DeskTest):
    def test_a_lesson_begun_elsewhere_is_offered(self):
        for shelf in "left/", "backups/workbench-":
            desk = Desk(self.home / shelf[:4])
            desk.course("start", 6)
            desk.save({**under(f"{shelf}score/", program(2)), "a.txt": b"#"})
            self.assertIn("start 7 --resume", desk.course("next", "--skip"))
            self.assertNotIn("--resume", desk.course("start", 7, "--resume"))
            self.assertEqual(program(2), sources.read(desk.workspace))
            self.assertEqual(b"#", desk.read("a.txt"))

    def test_a_bad_zip_changes_nothing(self):
        self.desk.course("start", 6)
        before = self.desk.submit()
        for data, cause in [
                (b"PK", "is damaged"),
                (zipped(program(1)), "has no progress.json"),
                (zipped({"progress.json": "{"}), "progress.json is damaged"),
                (zipped({"progress.json": '{"version": 2}'}), "newer version"),
                (zipped({**program(1), "progress.json": '{"version": 1}'}, 0)
                 .replace(b"passes", b"passed"), "is damaged")]:
            (self.home / "a.zip").write_bytes(data)
            self.assertRaisesRegex(CourseError, cause, self.desk.course,
                                   "open", self.home / "a.zip")
            self.assertEqual(before, self.desk.submit())

    def test_no_name_leads_out_of_the_workspace(self):
        (self.home / "a.zip").write_bytes(zipped({
            "../up.cpp": "", "C:/drive.cpp": "", "left/../../a.cpp": "",
            "progress.json": '{"version": 1, "lesson": "score"}'}))
        output = self.desk.course("open", self.home / "a.zip")
        self.assertIn("Left out: C:/drive.cpp", output)
        for path in self.home.rglob("*.cpp"):
            self.assertIn(self.desk.workspace, path.parents)


class Exporting(DeskTest):
    def test_it_finishes_after_being_cut_short(self):
        self.desk.course("start", 6)
        game = self.home / "game"
        stop = [None] * 20 + [KeyboardInterrupt]
        with mock.patch("os.fsync", side_effect=stop):
            self.assertRaises(KeyboardInterrupt, self.desk.course, "export",
                              game)
        self.desk.course("export", game)
        for name in "paddleball/exported.json", "game.cpp":  # as if killed
            (game / name).rename((game / name).with_name(
                f".{(game / name).name}.new"))
        self.desk.course("export", game)
        self.assertEqual(self.desk.read("game.cpp"),
                         (game / "game.cpp").read_bytes())
        self.assertEqual([], list(game.rglob("*.new")))

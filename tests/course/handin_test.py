"""An ordinary hand-in reads as the clean one; any other has a named cause."""

import random
import re
import tempfile
import unittest
import zipfile
from pathlib import Path

from course.handin import Unusable
from course.handin.items import on_disk
from course.handin.search import find_program
from curriculum.catalogue import find_exercise, find_lesson
from packing import tarred, under, write, zipped

LESSON = find_lesson("9")
CLEAN, OTHER = LESSON.source(), find_lesson("8").source()
CODE = {name: text for name, text in CLEAN.items() if name.endswith(".cpp")}
HEADERS = {name: text for name, text in CLEAN.items() if name not in CODE}
COURSE = {"common/app/a.cpp": b"", **under("lessons/09-x/", CLEAN)}
WORKSPACE = {**OTHER, "progress.json": b"{}", **under("backups/1/", OTHER)}


def encoded(encoding):
    return {name: text.decode().encode(encoding)
            for name, text in CLEAN.items()}


def read(files, work=LESSON):
    with tempfile.TemporaryDirectory() as folder:
        return find_program(on_disk(write(Path(folder), files)), work)


class Ordinary(unittest.TestCase):
    def test_each_form_is_the_clean_source(self):
        for form, files in {
            "wrapped": under("a/b/", CLEAN),
            "zip": {"a.ZIP": zipped(under("pong\\", CLEAN))},
            "nested": {"a.tgz": tarred({"b.zip": zipped(CLEAN)})},
            "tar": {"a.tar": tarred(under("./", CLEAN), "")},
            "misnamed": {"a.zip": tarred(CLEAN, "bz2")},
            "climbing": {"a.zip": zipped(under("/../../", CLEAN))},
            "twice": {"a.zip": zipped(CLEAN), **under("a/", CLEAN)},
            "litter": {**CLEAN, "._game.cpp": b"\0", "game.cpp~": b"",
                       "__MACOSX/a.cpp": b"", "tempCodeRunnerFile.cpp": b""},
            "capitals": {name.replace("pp", "PP"): text
                         for name, text in CLEAN.items()},
            "Notepad": {name + ".txt": text for name, text in CLEAN.items()},
            "UTF-16": encoded("utf-16"),
            "with no mark": encoded("utf-16-be"),
            "built": {**CLEAN, "build/CMakeFiles/id.cpp": b"int main() {}"},
            "a checkout": {**COURSE, **under("workspace/", CLEAN)},
            "pushed": {**COURSE, "work.zip": zipped(CLEAN)},
        }.items():
            with self.subTest(form):
                self.assertEqual(CLEAN, read(files).source)

    def test_a_plain_folder_keeps_every_byte(self):
        files = {"main.cpp": b'\xef\xbb\xbf#include "level-2.hpp"\r\n'
                             b'#include "level-1.hpp"\n#include <math.h> \xe9',
                 "level-1.cpp": b"void one() {", "level-1.hpp": b"1",
                 "level-2.cpp": b"void two() {", "level-2.hpp": b"2",
                 "math.h": b""}
        self.assertEqual((files, []), read(files)[::2])

    def test_a_renamed_header_is_still_found(self):
        for name in "game-1.hpp", "game (2).hpp", "ada_1_2_game-1.hpp":
            files = {"main.cpp": b'#include "game.hpp"', name: b""}
            self.assertEqual({"main.cpp", "game.hpp"},
                             read(files).source.keys())

    def test_a_resubmitted_project_gets_its_names_back(self):
        lesson = find_lesson("shipping")
        again = {re.sub(r"(\.\w+)?$", r"-1\1", name, count=1): text
                 for name, text in lesson.source().items()}
        self.assertIn("CMakeLists-1.txt", again)
        self.assertEqual(lesson.source(), read(again, lesson).source)

    def test_the_learner_s_folders_are_kept(self):
        main = {"main.cpp": CLEAN["main.cpp"]}
        rest = {name: CLEAN[name] for name in CLEAN.keys() - main.keys()}
        for files in [
                {**under("src/", CODE), **under("include/pong/", HEADERS)},
                {**main, **under("my game/", rest)},
                {**HEADERS, **main, "rules/game.cpp": CLEAN["game.cpp"]},
                {**CLEAN, "src/a/util.cpp": b"int a() {",
                 "src/b/util.cpp": b"int b() {"}]:
            self.assertEqual((files, []), read(files)[::2])

    def test_a_project_has_whatever_its_build_names(self):
        files = {"CMakeLists.txt": b"add_subdirectory(code)\ninclude(a.cmake)",
                 "a.cmake": b"", "art/ball.png": b"", "notes.md": b"",
                 "code/CMakeLists.txt": b"", **under("code/", CLEAN)}
        self.assertEqual(
            files.keys() - {"notes.md", "art/ball.png"},
            read(files, find_lesson("cmake")).source.keys())

    def test_what_is_left_out_is_named(self):
        for name in ("game copy.cpp", "game - Copy (2).hpp", "game_old.cpp",
                     "old/", "src/", "old.zip"):
            with self.subTest(name):
                spare = (under(name, OTHER) if name.endswith("/")
                         else {name: OTHER["game.cpp"]})
                program = read({**CLEAN, **spare})
                self.assertEqual(CLEAN, program.source)
                self.assertIn(name, " ".join(program.notes))

    def test_a_path_that_climbs_replaces_nothing(self):
        program = read({"a.zip": zipped({**CLEAN, **under("../", OTHER)})})
        self.assertEqual((CLEAN, ["Not read: (up)/."]), program[::2])

    def test_a_workspace_gives_the_copy_that_passed(self):
        files = {**WORKSPACE, **under(f"passed/{LESSON.slug}/", CLEAN)}
        self.assertEqual(CLEAN, read({"a.zip": zipped(files)}).source)
        program = read(files, find_lesson("10"))
        self.assertEqual(OTHER, program.source)
        self.assertIn("No copy that passed lesson 10", program.notes[0])

    def test_and_an_exercise_solved_before_one_begun(self):
        exercise = find_exercise("falling-ball")
        files = {**WORKSPACE, **under("exercises/falling-ball/", CODE)}
        self.assertEqual(CODE, read(files, exercise).source)
        files.update(under("solved/falling-ball/", CLEAN))
        self.assertEqual(CLEAN, read(files, exercise).source)


class Unmarkable(unittest.TestCase):
    def assert_cause(self, result, cause, files):
        with self.subTest(cause):
            with self.assertRaisesRegex(Unusable, cause) as caught:
                read(files)
            self.assertEqual(result, caught.exception.result)

    def test_missing(self):
        self.assert_cause("missing", "only essay.pdf", {"essay.pdf": b""})
        self.assert_cause("missing", "course submit", COURSE)

    def test_ambiguous(self):
        for cause, files in {
            "game.cpp and game-1.cpp": {**CLEAN,
                                        "game-1.cpp": OTHER["game.cpp"]},
            "game.hpp and game-1.hpp": {**CLEAN, "game-1.hpp": b"newer"},
            "new/, old/": {**under("old/", OTHER), **under("new/", CLEAN)},
        }.items():
            self.assert_cause("ambiguous", cause, files)

    def test_refused(self):
        nest = CLEAN
        for _ in range(4):
            nest = {"a.zip": zipped(nest)}
        megabyte = tarred({"a": bytes(1 << 20)})  # Gzip streams may be joined.
        for cause, files in {
            "nested over 3 deep": nest,
            "over 256 MB": {"a.tgz": megabyte * 300},
            "over 50,000 files": {"a.zip": zipped(dict.fromkeys(
                map(str, range(50_001)), b""), zipfile.ZIP_STORED)},
            "over 24 deep": {"a.zip": zipped(under("a/" * 2000, CLEAN))},
            "over 200 source": {f"a{n}.cpp": b"" for n in range(201)},
            "a.cpp is over 1 MB": {"a.zip": zipped({"a.cpp": bytes(1 << 21)})},
            "usual way": {"a.zip": zipped(CLEAN, zipfile.ZIP_BZIP2)},
            "is a link": {"a.tgz": tarred({"main.cpp": "../other.cpp"})},
            "a.rar is damaged, or is not a zip": {"a.rar": b"Rar!"},
            "plain text": {"main.cpp": b"{\\rtf1 int main"},
        }.items():
            self.assert_cause("refused", cause, files)

    def test_damage_anywhere_is_no_crash(self):
        dice, refusals = random.Random(1), 0
        for whole in [zipped(CLEAN), tarred(CLEAN), tarred(CLEAN, "")] * 60:
            data = bytearray(whole)
            data[dice.randrange(len(data))] ^= 0xff
            try:
                self.assertTrue(read({"a.zip": data}).has_code)
            except Unusable:
                refusals += 1
        self.assertGreater(refusals, 90)

    def test_a_tarball_that_is_cut_short_is_not_marked_in_part(self):
        whole = tarred(CLEAN, "")
        for cut in whole.index(b"int main"), whole.index(b"main.cpp\0"):
            self.assert_cause("refused", "damaged", {"a.tar": whole[:cut]})

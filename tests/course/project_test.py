"""Building, in a copy whose CMake project is a small stand-in."""

import re
import shutil
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

from curriculum import places
from learner import LearnerTest

PROJECT = """
cmake_minimum_required(VERSION 3.22)
project(small NONE)
set(PADDLEBALL_SITE "${PROJECT_SOURCE_DIR}/build/site" CACHE PATH "")
set(run "${CMAKE_COMMAND}" -E)
add_custom_target(program ALL COMMAND ${run} touch built)
add_custom_target(docs COMMAND ${run} touch site-built VERBATIM
    COMMAND ${run} copy "${PROJECT_SOURCE_DIR}/CMakeLists.txt" "${MARK}seen")
enable_testing()
add_test(NAME good COMMAND ${run} cat built)
add_test(NAME bad COMMAND ${run} false)
"""


class Project(LearnerTest):
    def setUp(self):
        super().setUp()
        self.root = self.home / "checkout"
        for tool in "book", "course", "curriculum", "judge":
            shutil.copytree(places.ROOT / "tools" / tool,
                            self.root / "tools" / tool)
        (self.root / "CMakeLists.txt").write_text(PROJECT)
        self.env.pop("PADDLEBALL_BUILD", None)

    def test_test_builds_and_hands_its_arguments_to_ctest(self):
        self.assertIn("0 tests failed out of 1",
                      self.course("test", "-R", "good"))
        self.assertIn("1 tests failed out of 2", self.course("test", status=8))

    def test_docs_builds_the_site_and_says_where(self):
        self.assertEqual(str(self.root / "build/site/index.html"),
                         self.course("docs").splitlines()[-1])
        self.assertTrue((self.root / "build/default/site-built").exists())

    def test_it_warns_of_a_path_that_ninja_may_misread(self):
        self.assertIn("apostrophe", self.course("docs"))

    def test_docs_serves_the_site_to_this_computer(self):
        (self.root / "build/site").mkdir(parents=True)
        (self.root / "build/site/workbench.html").write_text("the bench")
        with subprocess.Popen(
                [sys.executable, self.root / "tools/course", "docs", "--serve",
                 "0"], env=self.env, text=True, stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL) as server:
            try:
                address = next(line.split()[-1] for line in server.stdout
                               if "workbench" in line)
                port = re.fullmatch(r"http://127.0.0.1:(\d+)/.*", address)[1]
                with build_opener(ProxyHandler({})).open(address) as page:
                    self.assertEqual(b"the bench", page.read())
                self.assertIn("cannot serve on port",
                              self.course("docs", "--serve", port, status=2))
            finally:
                server.terminate()

    def test_a_failed_configure_is_shown_and_tried_again(self):
        (self.root / "CMakeLists.txt").write_text(
            PROJECT + 'message(FATAL_ERROR "Install the thing")')
        self.assertIn("Install the thing", self.course("docs", status=2))
        (self.root / "CMakeLists.txt").write_text(PROJECT)
        self.course("docs")

    def build_with_a_setting(self):
        self.build = self.root / "build/default"
        subprocess.run(["cmake", "-S", self.root, "-B", self.build,
                        "-DMARK=was-"], check=True, capture_output=True)
        self.course("docs")
        (self.build / "learner/0").mkdir(parents=True)
        (self.build / "learner/0/CMakeCache.txt").touch()

    def assert_builds_its_own_edit(self, root):
        self.root = root
        (root / "CMakeLists.txt").write_text(PROJECT + "# edited")
        output = self.course("docs")
        self.assertIn("copied or moved", output)
        self.assertIn(str(root / "build/site"), output)
        self.assertIn("# edited",
                      (root / "build/default/was-seen").read_text())
        self.assertFalse((root / "build/default/learner/0").exists())
        self.assertNotIn("copied or moved", self.course("docs"))

    def test_a_copy_builds_itself_and_keeps_its_settings(self):
        self.build_with_a_setting()
        self.assert_builds_its_own_edit(
            shutil.copytree(self.root, self.home / "checkout 2"))
        self.assertEqual(PROJECT, (self.build / "was-seen").read_text())

    def test_so_does_a_renamed_folder(self):
        self.build_with_a_setting()
        self.assert_builds_its_own_edit(self.root.rename(self.home / "pong"))
        self.assertFalse((self.home / "checkout").exists())

    def test_the_build_of_another_course_is_left_alone(self):
        self.build_with_a_setting()
        self.root = shutil.copytree(self.root, self.home / "second")
        self.env["PADDLEBALL_BUILD"] = str(self.build)
        self.assert_refused(["test"], "is the build of")

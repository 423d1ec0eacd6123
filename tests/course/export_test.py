"""`export` gives a project that outlives the course, and loses nothing."""
# Slow: it compiles a learner's code.

import re
import shutil
import subprocess

from curriculum import places, sources
from curriculum.catalogue import find_lesson
from learner import LearnerTest


def library_of(export):
    return {path.relative_to(export): path.read_bytes()
            for path in export.glob("paddleball/**/*")
            if path.is_file() and path.name != "exported.json"}


class Export(LearnerTest):
    def setUp(self):
        super().setUp()
        self.course("start", "levels")
        self.mine = {**find_lesson("levels").source(), "my notes.cpp": b""}
        sources.write(self.workspace, self.mine)
        self.game = self.home / "my game"

    def test_it_builds_and_plays_once_the_course_is_gone(self):
        (self.workspace / "two.txt").write_text("R.R\n")
        self.course("new", "golf")
        self.root = self.home / "checkout"
        shutil.copytree(places.ROOT, self.root, ignore=shutil.ignore_patterns(
            ".git", "build", "workspace", "node_modules", "docs"))
        self.course("export", "my game")
        self.course("export", "golf", "--game")
        shutil.rmtree(self.root)
        shutil.rmtree(self.workspace)

        def call(*command):
            return subprocess.run(command, cwd=self.game, check=True,
                                  env={**self.env, "CXXFLAGS": "-O0"},
                                  stdout=subprocess.PIPE).stdout

        call("cmake", "-B", "build", "-DCMAKE_BUILD_TYPE=None",  # for speed
             "-DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON")
        call("cmake", "--build", "build")
        flags = "--headless --trace --level two.txt --press serve".split()
        [program] = [path for path in self.game.glob("build/**/game*")
                     if path.name in ("game", "game.exe")]
        self.assertEqual(
            call(places.program(places.build(), find_lesson("levels").program),
                 *flags), call(program, *flags))
        self.assertIn("lesson 37", (self.game / "README.md").read_text())

        # A game of one's own has the same library, so it can share that build.
        self.assertEqual(library_of(self.game), library_of(self.home / "golf"))
        for path in self.game.glob("*.?pp"):
            path.unlink()
        for path in (self.home / "golf").glob("*.*"):
            shutil.copy(path, self.game)
        call("cmake", "-B", "build")
        call("cmake", "--build", "build")
        flags = "--headless --trace --press serve".split()
        self.assertEqual(
            call(places.program(places.build(), "example-blank"), *flags),
            call(program, *flags))

    def test_it_has_the_manual_and_no_link_is_dead(self):
        self.course("export", self.game)
        links = [page.parent / link for page in self.game.rglob("*.md")
                 for link in re.findall(r"\]\((?!\w+:)([^)#]+)",
                                        page.read_text("utf-8"))]
        self.assertIn(self.game / "paddleball/docs/physics.md", links)
        self.assertIn(self.game / "paddleball/docs/physics-rules.md", links)
        self.assertEqual([], [link for link in links if not link.exists()])

    def test_a_folder_that_holds_something_else_is_refused(self):
        sources.write(self.game, {"game.cpp": b"// Another.\n"})
        self.assert_refused(["export", self.game], "holds something else")
        self.assert_refused(["export", self.game / "game.cpp"], "something")
        self.assert_refused(["export", self.workspace / "a"], "outside")
        self.assertEqual([self.game / "game.cpp"], list(self.game.iterdir()))

    def test_it_is_brought_up_to_date_unless_it_was_edited(self):
        self.course("export", self.game)
        (self.game / "diary.md").write_text("Mine.")
        del self.mine["my notes.cpp"]
        sources.write(self.workspace, self.mine)
        self.course("export", self.game)
        self.assertEqual(self.mine["game.cpp"],
                         (self.game / "game.cpp").read_bytes())
        self.assertFalse((self.game / "my notes.cpp").exists())
        self.assertTrue((self.game / "diary.md").exists())

        (self.game / "game.cpp").write_text("// An evening's work.\n")
        self.assert_refused(["export", self.game], "game.cpp has changed")
        self.assertIn("evening", (self.game / "game.cpp").read_text())

"""An instructor adds lesson 90 after lesson 2, as CONTRIBUTING.md says."""
# Slow: it compiles a learner's code.

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from checking import edited
from curriculum import places, sources
from curriculum.catalogue import find_lesson
from learner import MOVE, LearnerTest

PAGE = f"""# 90. Wind

```diff
@@ game.cpp @@
     {MOVE}
+    ball.position.x += ball.velocity.length() == 0 ? dt : 0;
```
"""

CHECKS = """#include <checks.hpp>

TEST_CASE("the wind blows", "[wind]") {
    const Replay replay = play("--ball 200,505,0,0 --frames 60");
    expect(about(replay.back().position().x, 201), "It should drift.", "No.");
}
"""


class Branch(LearnerTest):
    def setUp(self):
        super().setUp()
        # Not under `home`, whose apostrophe makes Ninja rebuild everything.
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.root = Path(scratch.name, "my checkout")
        shutil.copytree(places.ROOT, self.root, ignore=shutil.ignore_patterns(
            ".git", "build", "workspace", "node_modules"))
        self.build_afresh()
        self.wind = self.root / "lessons/90-wind"
        self.source = find_lesson("2").source()
        self.source["game.cpp"] = self.source["game.cpp"].replace(
            MOVE.encode(), (MOVE + "\n" + PAGE.split("\n")[5][1:]).encode())
        sources.write(self.wind, self.source)
        (self.wind / "README.md").write_text(PAGE)
        (self.root / "tests/lessons/90_wind_checks.cpp").write_text(CHECKS)
        shape = json.loads((self.root / "lessons/course.json").read_bytes())
        shape["lessons"]["wind"] = {"follows": "wall-bounce"}
        (self.root / "lessons/course.json").write_text(json.dumps(shape))

    def test_a_learner_takes_it(self):
        self.assertRegex(self.course("list"), r"after lesson 2\)\n.* 90 wind")
        self.course("start", 90)
        self.assertEqual(find_lesson("2").source(),
                         sources.read(self.workspace))
        self.course("start", 2, "--keep")
        self.assertIn("Or to lesson 90 (wind):  ./course next 90",
                      self.course("check"))
        self.assert_refused(["next", 1], "does not follow lesson 2")
        self.assertIn("You are on lesson 90", self.course("next", 90))
        self.assertIn("FAIL  the wind blows", self.course("check", status=1))
        sources.write(self.workspace, self.source)
        report = self.course("check")
        self.assertEqual([], list(self.root.glob("build/**/07_*.cpp.o")))
        self.assertIn("ok    the ball bounces off the sides", report)
        self.assertNotIn("edge", report)  # which is lesson 3's business
        self.assertIn("last lesson", self.course("next"))

        tests = subprocess.check_output(
            ["ctest", "--test-dir", self.root / "build/default", "-R", "^90-",
             "--show-only=json-v1"])
        self.assertEqual(["90-wind/passes", "90-wind/adds-something"],
                         [test["name"] for test in json.loads(tests)["tests"]])

    def test_a_typing_slip_is_reported_before_anything_of_ours_is_built(self):
        self.course("start", 1)
        sources.write(self.workspace, edited(1, "game.cpp", "dt;", "dt"))
        self.assertIn("does not compile", self.course("check", status=1))
        self.assertEqual([], list(self.root.glob("build/*/[ct]*/**/*.o")))

    def test_its_step_is_from_the_lesson_that_it_follows(self):
        self.assertEqual(self.course("diff", 2, 90), self.course("diff", 90))
        self.assertEqual(1, self.course("diff", 90).count("\n+ "))

    def test_an_edit_is_carried_only_to_what_builds_on_it(self):
        def git(*words):
            subprocess.run(["git", "-c", "user.name=A", "-c",
                            "user.email=a@example.com", "-c",
                            "commit.gpgSign=false", *words], cwd=self.root,
                           check=True, capture_output=True)

        git("init")
        for number, reaches in (3, False), (2, True):
            git("add", "lessons")
            git("commit", "-m", "Lessons")
            folder = find_lesson(str(number), self.root).folder
            (folder / f"new{number}.hpp").write_text("// New.\n")
            self.course("carry", number, "--no-check")
            self.assertEqual(reaches,
                             (self.wind / f"new{number}.hpp").exists())
        self.assertIn(PAGE, (self.wind / "README.md").read_text())

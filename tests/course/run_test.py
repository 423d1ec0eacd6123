"""`run` hands a game its flags, and copes with having no display."""
# Slow: it compiles a learner's code.

import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from curriculum import places, sources
from learner import LearnerTest, first_lesson_with


class Run(LearnerTest):
    def test_flags_reach_the_game_and_only_the_game_prints(self):
        output = self.course("run", "moving-ball", "--ball", "-10,20,60,0",
                             "--headless", "--frames", 2, "--trace")
        self.assertEqual([["frame", "x"], ["1", "-9"], ["2", "-8"]],
                         [row.split(",")[:2] for row in output.splitlines()])
        self.assertIn("--fps", self.course("run", 1, "--help"))
        self.assert_refused(["run", 1, "--fps", "fast"], "--fps")

    def test_a_relative_path_means_the_users_folder(self):
        self.course("run", 1, "--picture", "my ball.svg")
        self.assertIn("<svg", (self.home / "my ball.svg").read_text())

    @unittest.skipUnless(sys.platform == "linux", "always has a display")
    def test_with_no_display_it_plays_headless_and_draws(self):
        game = self.launch("run", 2, "--trace", stderr=subprocess.PIPE)
        trace, remarks = game.communicate()
        self.assertEqual((0, 601), (game.returncode, trace.count("\n")))
        self.assertIn("no display", remarks)
        picture = Path(remarks.strip().partition("last frame is in ")[2])
        self.assertIn("<svg", picture.read_text())

    def test_a_warning_is_shown_and_the_game_still_plays(self):
        self.course("start", 1)
        sources.write(self.workspace, first_lesson_with("int spare = 0;"))
        output = self.course("run", "mine", "--headless", "--trace")
        self.assertRegex(output, r"game\.cpp.*warning.*spare")
        self.assertIn("frame,x,y", output)

    def test_a_game_builds_before_the_checks_ever_have(self):
        slot = self.home / "learner/0"
        sources.write(slot / "source", first_lesson_with(""))
        for path in (places.build() / "learner").glob("*.cmake"):
            shutil.copy(path, slot.parent)
        for path in slot.parent.glob("first-*.cmake"):
            path.write_text('set(first "/not/built/yet.cpp.o")')
        subprocess.run(
            ["cmake", "-C", slot.parent / "settings.cmake", "-B", slot, "-S",
             self.root / "tools/cmake/learner", "-DLESSON=01-moving-ball"],
            check=True, stdout=subprocess.DEVNULL)

    def test_the_prologue_takes_no_flags_and_has_no_code_of_yours(self):
        self.assert_refused(["run", 0, "--headless"], "takes no flags")
        self.assert_refused(["run", "mine"], "start 1")
        self.course("start", 0)
        self.assert_refused(["run", "mine"], "./course run 0")

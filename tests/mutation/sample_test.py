"""The tool tells slips apart, and the checks catch a seeded sample."""

import subprocess
import sys
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path[0] = str(HERE.parent)

from curriculum.catalogue import find_lesson  # noqa: E402
from curriculum.sources import as_text  # noqa: E402
from mutation.slips import slips_of  # noqa: E402
from mutation.trial import try_slips  # noqa: E402


class Sample(unittest.TestCase):
    def test_failing_and_playing_differently_are_judged_apart(self) -> None:
        # Whether it is caught, and whether it changes the play.
        wanted = {
            "Game::update: without world.step(dt);": (True, True),
            "Game::update: without sounds.clear();": (True, False),
            "Game::draw: without effects.draw(canvas);": (False, False),
            "Game::build_court: without paddle = add_paddle(world);":
                (True, True)}
        lesson = find_lesson("breakout")
        slips = [slip for slip in slips_of(lesson) if slip.name in wanted]
        typo = slips[0]._replace(text="no such thing;", name="a typo")
        self.assertEqual(wanted, {
            result.slip.name: (result.caught, bool(result.difference))
            for result in try_slips(lesson, as_text(lesson.source()),
                                    [typo, *slips])})

    def tool(self, *words: str) -> str:
        run = subprocess.run([sys.executable, "-B", str(HERE), *words],
                             capture_output=True, encoding="utf-8")
        self.assertEqual(0, run.returncode, run.stdout + run.stderr)
        return run.stdout

    def test_no_slip_in_a_step_of_each_part_survives(self) -> None:
        self.assertRegex(
            self.tool("8", "17", "22", "27", "43", "76", "--slips", "6"),
            r"\d\d  change the play, and fail")

    def test_nor_in_an_answer_that_is_not_ours(self) -> None:
        self.assertRegex(self.tool("--cold", "6", "79", "--slips", "10"),
                         r"\d\d  change the play, and fail")

    def test_no_rewrite_of_one_is_refused(self) -> None:
        self.assertRegex(self.tool("--cold", "23", "--rewrites"),
                         r"6  pass\n +1  fail, and the first failure names")

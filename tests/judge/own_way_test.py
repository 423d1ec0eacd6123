"""A learner's names, habits and history are their own."""
# Slow: it compiles a learner's code.

import tempfile
import unittest
from pathlib import Path

from checking import check_source, edited
from curriculum.catalogue import find_lesson
from curriculum.sources import as_text
from judge import kinds
from judge.game import shots
from judge.task import Task

FIRST = '#include "game.hpp"\n'


def with_code(lesson, above, update=""):
    """That lesson, with more at the top of game.cpp and of update."""
    text = as_text(find_lesson(str(lesson)).source())
    start = text["game.cpp"].index("{", text["game.cpp"].index("::update("))
    text["game.cpp"] = (text["game.cpp"][:start + 1] + update
                        + text["game.cpp"][start + 1:]
                        ).replace(FIRST, f"{FIRST}{above}\n")
    return text


def outside(lesson, *members):
    """With those members of Game moved to file scope."""
    text = with_code(lesson, "\n".join(members))
    for member in members:
        line = next(line for line in text["game.hpp"].splitlines(True)
                    if member.removeprefix("static ")[:-1] in line)
        text["game.hpp"] = text["game.hpp"].replace(line, "")
    return text


def words(result):
    return " ".join(result.text.split())


class Names(unittest.TestCase):
    def test_they_may_be_the_checks_own(self):
        verdict = check_source(with_code(9, """#include <string>
            #include <vector>
            double angle_of(pb::Vec2 v) { return std::atan2(v.y, v.x); }
            struct Shot { std::string who; double speed; };""", """
            std::vector<Shot> shots{{"me", angle_of({1, 2})}};
            shots.push_back(shots[0]);"""), 9)
        self.assertTrue(verdict.ok, verdict.report)

    def test_or_a_private_checks(self):
        with tempfile.TemporaryDirectory() as name:
            Path(name, "ours.cpp").write_text("""#include <checks.hpp>
                inline double speed_of(pb::Vec2 v) { return v.length(); }
                int frames = 2;
                TEST_CASE("speed", "[moving-ball]") {
                    CHECK(speed_of(play("--ball 9,9,3,4")[frames].velocity())
                          == 5);
                }
                TEST_CASE("broken", "[moving-ball]") { CHECK(frames == 3); }
                """)
            task = kinds.with_checks(Task(find_lesson("1")), Path(name))
            text = with_code(1, "double speed_of(pb::Vec2) { return 0; }\n"
                             "double frames;")
            verdict = kinds.check(task, {file: code.encode() for file, code
                                         in text.items()}, Path(name))
        self.assertEqual(["broken"], [e.name for e in verdict.failures()])
        self.assertIn("ours.cpp:8: failed: frames == 3 for: 2 == 3",
                      words(verdict.failures()[0]))


class State(unittest.TestCase):
    def test_the_first_failure_names_what_is_outside_game(self):
        for lesson, members in [
                (9, ["int left_score = 0;", "int right_score = 0;"]),
                (9, ["static double serve_timer = 0;"])]:
            with self.subTest(members[0]):
                verdict = check_source(outside(lesson, *members), lesson)
                first = words(verdict.failures()[0])
                self.assertIn("Make each a member of Game", first)
                self.assertNotIn("first value", verdict.report)
                self.assertNotIn("Watch it", first)
                for member in members:
                    self.assertIn(member, first)

    def test_or_what_does_not_follow_the_seed(self):
        verdict = check_source(with_code(
            1, "#include <cstdlib>", "ball.position.y += std::rand() % 9;"), 1)
        self.assertIn("std::rand()", words(verdict.failures()[0]))

    def test_a_true_failure_is_still_told(self):
        source = with_code(1, "int steps = 0;", "++steps; dt = 1.0 / 60;")
        first = words(check_source(source, 1).failures()[0])
        self.assertRegex(first, "should reach .* steps = 0; Watch it")


class Mishaps(unittest.TestCase):
    def test_whatever_is_thrown_is_reported(self):
        verdict = check_source(with_code(1, "", 'throw "not yet";'), 1)
        self.assertIn("It threw: not yet", words(verdict.failures()[0]))

    def test_a_pasted_space_passes_and_is_shown(self):
        verdict = check_source(edited(1, "game.cpp", "dt;", "dt;\u00a0"), 1)
        self.assertTrue(verdict.ok, verdict.report)
        self.assertIn("dt;<U+00A0>", verdict.report)

    def test_a_build_that_fails_has_its_cause(self):
        source = edited(1, "main.cpp", "game.hpp", "game.cpp")
        verdict = check_source(source, 1)
        self.assertIn("\nLikely cause: game.cpp is included", verdict.report)


class WatchIt(unittest.TestCase):
    def test_it_moves_the_pointer_as_the_check_did(self):
        verdict = check_source(edited(
            "mouse", "paddle.hpp", "/ dt / mouse_speed", "/ 100"), "mouse")
        self.assertIn(" --point ", verdict.failures()[0].text)

    def test_a_long_shot_is_kept_whole(self):
        flags = ["--level", "a b.txt", *["--press", "left@1-2"] * 999]
        name = shots.keep(" ".join(flags).replace("a b.txt", '"a b.txt"'))
        self.assertEqual([*flags, "--paused"],
                         shots.expanded(["--shot", name, "--paused"]))

"""A memory mistake fails, comes first, and names the learner's own line."""
# Slow: it compiles a learner's code.

import re
import unittest

from checking import check_source, edited
from learner import MOVE, first_lesson_with


def line_of(source, name, words):
    [number] = [n for n, line in enumerate(source[name].splitlines(), 1)
                if words.encode() in line]
    return f"{name}:{number}:"


class Memory(unittest.TestCase):
    def assert_blamed(self, source, lesson, name, words, cause):
        verdict = check_source(source, lesson)
        first = verdict.report.partition("FAIL")[2].partition("FAIL")[0]
        self.assertFalse(verdict.ok)
        self.assertIn(cause, " ".join(first.split()), verdict.report)
        self.assertIn(line_of(source, name, words), verdict.reason)
        self.assertEqual(1, first.count("pp:"), first)
        self.assertRegex(first, rf"pp:\d+:  .*{re.escape(words)}.*\n +Watch")

    def test_an_index_out_of_range(self):
        self.assert_blamed(
            edited("bricks", "game.cpp", "i < bricks.size()",
                   "i <= bricks.size()"),
            "bricks", "game.cpp", "bricks[i].hits_left > 0", "out of range")

    def test_in_any_kind_of_container(self):
        for statement in ("std::vector<int> v(2); v[ball.radius - 9] = 1;",
                          "std::vector<int> v(2); v.at(ball.radius) = 1;",
                          "static int v[2]; v[int(ball.radius) / 4] = 1;"):
            with self.subTest(statement):
                self.assert_blamed(first_lesson_with(statement), 1,
                                   "game.cpp", "= 1;", "out of range")

    def test_a_reference_to_what_has_moved(self):
        self.assert_blamed(
            first_lesson_with(
                "std::vector<double> v(9); const double& old = v[8];"
                "v.resize(99);\nball.radius += old;"),
            1, "game.cpp", "= old", "after the thing had gone")

    def test_a_member_with_no_first_value(self):
        for member in "int right_score", "double serve_timer":
            source = edited("score", "game.hpp", f"{member} = 0;",
                            f"int spare, set_before_use;\n{member};")
            with self.subTest(member):
                self.assert_blamed(source, "score", "game.hpp", member,
                                   "never given a value")

    def test_one_that_is_set_before_it_is_read_is_no_mistake(self):
        source = edited(1, "game.cpp", MOVE,
                        "step = dt; ball.position += ball.velocity * step;")
        source["game.hpp"] = source["game.hpp"].replace(
            b"Ball ball;", b"Ball ball; double step;")
        verdict = check_source(source, 1)
        self.assertTrue(verdict.ok, verdict.report)

"""Which slips the tool makes. Nothing here is compiled."""

import sys
import unittest
from pathlib import Path

sys.path[0] = str(Path(__file__).resolve().parents[1])

from curriculum.catalogue import find_lesson  # noqa: E402
from mutation import report  # noqa: E402
from mutation.answers import Answer, cold_answers  # noqa: E402
from mutation.slips import Slip, slips_between  # noqa: E402

BEFORE = """void move(Ball& ball, const Box& box, int count, double dt) {
    if (ball.old < box.left()) {
        ++ball.old;
    }
}
"""


def slips_in(*lines: str) -> list[Slip]:
    """When these are added to the end of the function."""
    after = BEFORE[:-2] + "".join(f"    {line}\n" for line in lines) + "}\n"
    return slips_between({"a.hpp": BEFORE}, {"a.hpp": after})


def names(*lines: str) -> set[str]:
    return {slip.name.removeprefix("move: ") for slip in slips_in(*lines)}


class Slips(unittest.TestCase):
    def test_only_new_lines_slip(self) -> None:
        self.assertEqual({"without stop();"}, names("stop();"))

    def test_a_statement_slips_in_every_way(self) -> None:
        self.assertEqual(
            {"without at.x += v * dt;", "at.y += v * dt;", "at.x -= v * dt;",
             "at.x =+ v * dt;", "at.x += v;", "at.x += v * (1.0 / 60);"},
            names("at.x += v * dt;"))

    def test_the_other_kinds(self) -> None:
        for line, slipped in [
                ("++score;", "score =+ 1;"),
                ("v = -std::abs(v);", "v = std::abs(v);"),
                ("v = std::min(v, 9);", "v = std::max(v, 9);"),
                ("Ball& b = ball;", "Ball b = ball;"),
                ("v = random.next();", "v = pb::Random(random).next();"),
                ("if (a && b) {}", "if (a || b) {}"),
                ("if (a) {}", "} else if (a) {}")]:
            with self.subTest(line):
                self.assertIn(slipped, names(line))

    def test_only_whole_numbers_are_off_by_one(self) -> None:
        self.assertIn("ok = count <= 3;", names("ok = count < 3;"))
        self.assertIn("ok = i <= all.size();", names("ok = i < all.size();"))
        self.assertNotIn("ok = time <= dt;", names("ok = time < dt;"))

    def test_comments_strings_and_declarations_are_left(self) -> None:
        self.assertEqual(
            set(), names('const char* text = "a + b"; // a < b', "int n = 0;"))

    def test_a_statement_is_left_out_whole(self) -> None:
        self.assertEqual({"without add({{1, 2}, {3, 4}});"},
                         names("add({{1, 2},", "     {3, 4}});"))

    def test_twins_have_their_own_names(self) -> None:
        self.assertEqual({"without go();", "without go(); #2"},
                         names("go();", "go();"))

    def test_every_excuse_is_for_a_real_slip_and_has_a_reason(self) -> None:
        cold = {answer.name: answer for answer in cold_answers()}
        for slug, excuses in report.excuses().items():
            answer = cold.get(slug) or Answer(find_lesson(slug))
            real = {slip.name for slip in answer.slips()}
            self.assertEqual(set(), excuses.keys() - real, slug)
            self.assertTrue(all(excuses.values()), slug)

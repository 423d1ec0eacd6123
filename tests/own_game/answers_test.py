"""Right answers that are unlike ours pass, and plausible wrong ones fail.

The answers and the slips were written by a model.
"""

import re
import shutil
from pathlib import Path
from unittest import mock

from curriculum.catalogue import find_exercise, find_lesson
from curriculum.sources import is_code, read
from trying import Trying

ANSWERS = Path(__file__).with_name("answers")

FLAGS = "#include <set>\ninline std::set<sf::Keyboard::Key> down;\n"
NOTING = """
    if (event.type == sf::Event::KeyPressed) down.insert(event.key.code);
    if (event.type == sf::Event::KeyReleased) down.erase(event.key.code);
    if (event.type == sf::Event::LostFocus) down.clear();
"""


def slipped(slug, *slips):
    """That lesson, and its source with each (file, old, new) made."""
    lesson = find_lesson(slug)
    source = lesson.source()
    for name, old, new in slips:
        if old.encode() not in source[name]:
            raise ValueError(f"{name} of {lesson} has no {old!r}")
        source[name] = source[name].replace(old.encode(), new.encode())
    return lesson, source


class Answers(Trying):
    def failures(self, lesson, source, *tags):
        """The names of the checks that fail, and all that they say."""
        verdict = self.verdict(lesson, source, *tags)
        self.assertEqual("failed", verdict.outcome, verdict.report)
        return ({each.name for each in verdict.failures()},
                " ".join(verdict.report.split()))

    def test_another_good_suite_passes(self):
        lesson, name = find_lesson("unit-tests"), "own_way_test.cpp"
        self.assert_outcome("passed", lesson, {
            **lesson.starter(), name: (ANSWERS / name).read_bytes()})

    def test_a_suite_that_asserts_nothing_catches_nothing(self):
        lesson = find_lesson("unit-tests")
        names, report = self.failures(lesson, {
            **lesson.starter(), "idle_test.cpp":
                b'#include "collision.hpp"\n#include "testing.hpp"\n'
                b'TEST_CASE("idle") { (void)sweep({}, {}, 1); }\n'})
        self.assertEqual(5, len(names))
        self.assertIn("the ball is swept as a point", report)
        self.assertNotRegex(report, r"CHECK|REQUIRE|sweep\(")

    def test_a_test_that_always_fails_catches_nothing(self):
        names, report = self.failures(*slipped(
            "unit-tests", ("sweep_test.cpp", "Approx(0.25)", "Approx(0.27)")))
        self.assertEqual({"the tests pass when no bug is planted"}, names)
        self.assertIn("sweep_test.cpp:10: FAILED", report)
        self.assertIn("1 passed, 1 failed", report)

    def test_a_wrong_manual_is_mended_in_any_words_but_not_by_cutting(self):
        hunt, tag = find_exercise("wrong-manual"), "exercise-wrong-manual"
        page = hunt.starter()["front.dox"].replace(b"first_contact",
                                                   b"nearest_hits")
        page = page.replace(b"1.5 seconds", b"600 ms")
        for outcome, text in (
                ("failed", page),
                ("failed", page.partition(b"/// @section rules")[0]),
                ("passed", page.replace(b"only when it breaks",
                                        b"7 for every touch"))):
            self.assert_outcome(outcome, hunt,
                                {**hunt.starter(), "front.dox": text}, tag)

    def test_a_manual_cannot_hide_its_gaps(self):
        _, report = self.failures(*slipped(
            "doxygen", ("Doxyfile", "QUIET", "EXTRACT_ALL = YES\nQUIET"),
            ("collision.hpp", "/// A stretch", "// A stretch")), "doxygen")
        self.assertIn("Interval is not documented", report)

    def test_a_mistake_in_the_build_is_given_its_line(self):
        verdict = self.verdict(*slipped(
            "own-keys", ("CMakeLists.txt", "project(", "projet(")), "cmake")
        self.assertEqual("compile error", verdict.outcome)
        self.assertRegex(verdict.report, r"CMakeLists.txt:2: (?s:.*)projet")

    def test_a_project_is_built_in_its_own_folders(self):
        lesson = find_lesson("cmake")
        source = {f"src/{name}" if is_code(name) else name: text
                  for name, text in lesson.source().items()}
        source["CMakeLists.txt"] = re.sub(rb"\w+\.cpp", rb"src/\g<0>",
                                          source["CMakeLists.txt"])
        self.assert_outcome("passed", lesson, source, "cmake")

    def test_nothing_carries_over_from_the_build_before(self):
        for setting, outcome in [("OFF", "failed"), ("ON", "passed"),
                                 ("OFF", "failed")]:
            self.assert_outcome(outcome, *slipped("cmake", (
                "CMakeLists.txt", "enable_testing()",
                f'option(TESTS "" {setting})\nif(NOT TESTS)\nreturn()\n'
                "endif()\nenable_testing()")), "cmake")

    def test_keys_may_be_followed_by_their_events(self):
        self.assert_outcome("passed", *slipped(
            "own-keys", ("events.hpp", "inline", FLAGS + "inline"),
            ("events.hpp", "if (event.type", NOTING + "if (event.type"),
            ("keys.hpp", "!window.hasFocus()", "!window.isOpen()"),
            ("keys.hpp", "sf::Keyboard::isKeyPressed(", "down.contains(")),
            "own-keys")

    def test_a_picture_that_is_loaded_in_every_frame_fails(self):
        names, _ = self.failures(*slipped(
            "sprites", ("main.cpp", "step), art)",
                        'step), Sheet("sprites.png"))')), "sprites")
        self.assertEqual({"the picture is loaded once"}, names)

    def test_another_good_game_passes(self):
        lesson = find_lesson("between-steps")
        theirs = read(ANSWERS / "cold-between-steps")
        self.assert_outcome(
            "passed", lesson, lesson.source() | theirs,
            "own-window", "own-shapes", "own-keys", "own-view", "fixed-step",
            "between-steps")

    def test_each_slip_in_the_game_fails_its_own_check(self):
        names, _ = self.failures(*slipped(
            "shipping",
            ("keys.hpp", "!window.hasFocus()", "!window.isOpen()"),
            ("view.hpp", "std::min", "std::max"),
            ("main.cpp", "std::min(elapsed, longest_frame)", "elapsed"),
            ("main.cpp", "return 1;", "return 0;"),
            ("beep.hpp", "12000 * (1 - time / seconds)", "12000"),
            ("best.hpp", " || in >> more", ""),
            ("best.hpp", "out.close();", ""),
            ("CMakeLists.txt", "FILES ${pictures}", "FILES sprites.png")),
            "own-keys", "own-view", "fixed-step", "finding-files", "own-sound",
            "high-score", "safe-saving", "shipping")
        self.assertEqual({
            "W and S move the paddle, while the window has the focus",
            "the court keeps its shape in any window",
            "a stall costs the game a quarter of a second",
            "a bad picture ends the game with a clear message",
            "a bounce plays one note, which fades",
            "a damaged file gets a message, and a best of 0",
            "a save that fails says so, and spoils nothing",
            "the archive holds the game and its pictures, and no more",
            "the game runs where it is unpacked"}, names)

    def test_slips_that_show_only_later_in_a_game_fail(self):
        names, _ = self.failures(*slipped(
            "high-score",
            ("paint.hpp", "brick.hits_left > 0", "brick.hits > 0"),
            ("main.cpp", "1.0 / 120", "1.0 / 60"),
            ("text.hpp", "std::to_string(game.right_score)",
             "std::string(1, char('0' + game.right_score))"),
            ("main.cpp", "velocity != before.ball.velocity",
             "velocity.x != before.ball.velocity.x"),
            ("main.cpp", "best = game.ball.rally;", ""),
            ("main.cpp", 'txt", best)', 'txt", game.ball.rally)'),
            ("events.hpp", "            window.close();\n        }",
             "            window.close();\n        }\n        break;")),
            "own-window", "own-shapes", "fixed-step", "own-text", "own-sound",
            "high-score")
        self.assertLessEqual({
            "each frame answers all of its events",
            "a broken brick is not drawn", "a step is 1/120 of a second",
            "a score of ten has two digits", "a wall makes the sound too",
            "a new best replaces the one in hand"}, names)

    def test_what_cannot_be_checked_is_not_passed(self):
        lesson, which = find_lesson("shipping"), shutil.which
        with mock.patch("shutil.which", lambda name: (
                None if name in ("Xvfb", "doxygen") else which(name))):
            verdict = self.verdict(lesson, lesson.source(), "doxygen",
                                   "own-keys")
        self.assertEqual(("unchecked", False), (verdict.outcome, verdict.ok))
        self.assertRegex(verdict.report, r"(?s)\?     Doxygen runs.*doxygen.*"
                         r"\?     W and S.*Xvfb.*0 failed, 3 unchecked")

"""What a report says, and in what order."""

import signal
import unittest

from curriculum.catalogue import find_exercise, find_lesson
from judge import mishaps
from judge.building.unbuilt import unbuilt
from judge.kinds import GAME
from judge.task import Task
from judge.verdict import Result, Verdict


class Order(unittest.TestCase):
    RESULTS = (Result("late", "paddles", "failed", remoteness=2),
               Result("fine", "paddles", "passed"),
               Result("later", "score", "failed", remoteness=2),
               Result("at once", "score", "failed", remoteness=1),
               Result("memory", "always", "failed", remoteness=0))

    def test_the_failure_nearest_the_cause_comes_first(self):
        self.assertEqual("ok    fine\nFAIL  memory\nFAIL  at once\n"
                         "FAIL  late\nFAIL  later\n1 passed, 4 failed",
                         Verdict("failed", "", "", self.RESULTS).report)

    def test_a_crash_comes_first_and_says_what_it_cut_off(self):
        results = (*self.RESULTS[:3], Result("next", "score"))
        self.assertEqual("ok    fine\nFAIL  later\nFAIL  late\nThat left 1 of "
                         "the checks not run.\n1 passed, 2 failed",
                         Verdict("crash", "", "", results).report)


class OtherSystems(unittest.TestCase):
    def test_each_way_of_crashing_is_explained(self):
        for status, words in [(0xC0000005, "not its own"),
                              (0xC0000005 - (1 << 32), "not its own"),
                              (0xC00000FD, "recursion"), (0xC0000094, "zero"),
                              (-signal.SIGSEGV, "not its own"),
                              (0xC0000135, "ended by 0xc0000135")]:
            self.assertIn(words, mishaps.cause_of(status))
        for name, words in ("SIGBUS", "not its own"), ("SIGTRAP", "index"):
            if hasattr(signal, name):
                self.assertIn(words, mishaps.cause_of(-getattr(signal, name)))
        self.assertEqual("", mishaps.cause_of(1))

    def test_only_a_second_main_gets_advice_about_main(self):
        for symbol, advice in [('"void __cdecl spin(void)"', "write inline"),
                               ("main", "two files have a main")]:
            output = (f"game.cpp.obj : error LNK2005: {symbol} already "
                      "defined in main.cpp.obj")
            verdict = unbuilt(output, Task(find_lesson("1")), {})
            self.assertIn(advice, " ".join(verdict.report.split()))


class Needs(unittest.TestCase):
    def test_only_the_checks_that_apply_are_built(self):
        def names(lesson, exercise=None):
            return [path.name for path in GAME.check_files(Task(
                find_lesson(lesson), exercise and find_exercise(exercise)))]

        self.assertEqual(["01_ball_checks.cpp", "always_checks.cpp"],
                         names("1"))
        self.assertLess(set(names("1")), set(names("23")))
        self.assertEqual({"always_checks.cpp"},
                         set(names("30")) & set(names("45")))
        self.assertEqual(["always_checks.cpp", "part1.cpp"],
                         names("1", "falling-ball"))

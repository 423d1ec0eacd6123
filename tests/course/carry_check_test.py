"""`carry` ends by naming each lesson that no longer builds or passes."""
# Slow: it compiles a learner's code.

import io
import unittest
from contextlib import redirect_stdout
from unittest import mock

from checking import edited
from course.carry_check import name_the_broken
from curriculum.catalogue import find_lesson
from curriculum.lessons import Lesson


class Broken(unittest.TestCase):
    def test_only_the_broken_are_named(self):
        lessons = [find_lesson(number) for number in "123"]
        code = dict(zip(lessons, [
            lessons[0].source(), lessons[0].source(),
            edited(3, "game.cpp", "(ball);", "(bal);")]))
        with mock.patch.object(Lesson, "source", lambda self: code[self]), \
                mock.patch.object(Lesson, "exercises", lambda self: []), \
                redirect_stdout(io.StringIO()) as output:
            self.assertTrue(name_the_broken(lessons))
            self.assertFalse(name_the_broken(lessons[:1]))
        self.assertRegex(output.getvalue(), (
            r"^broken +lesson 2 .*bounce.*\nbroken +lesson 3 .*error.*\n"
            r".*no longer build or pass: 2, 3\n"))

"""Every exercise's starter fails its checks, and its solution passes them."""

import unittest

from checking import check_source
from course import checks, git, places
from course.lessons import all_exercises, all_lessons
from course.task import Task


class Exercises(unittest.TestCase):
    def test_every_lesson_has_one(self):
        self.assertEqual([], [each.slug for each in all_lessons()
                              if not (each.is_prologue or each.exercises())])

    def test_each_has_its_own_name_and_all_its_parts(self):
        exercises = all_exercises()
        self.assertEqual(len(exercises), len({e.name for e in exercises}))
        self.assertEqual(set(places.ROOT.glob("lessons/*/exercises/*.patch")),
                         {each.patch for each in exercises})
        for exercise in exercises:
            with self.subTest(exercise.name):
                self.assertRegex(exercise.task(), r"\A# .+\n\n.")
                self.assertEqual(3, len(list(filter(None, exercise.hints()))))
                self.assertIn("\n## Solution\n\n" + exercise.explanation(),
                              exercise.page.read_text("utf-8"))

    def test_starters_fail(self):
        for exercise in all_exercises():
            with self.subTest(exercise.name):
                program = places.program(
                    places.build(), f"check-{exercise.lesson.folder.name}")
                verdict = checks.run_checks(program,
                                            Task(exercise.lesson, exercise))
                self.assertEqual("failed", verdict.outcome, verdict.report)
                self.assertIn("Watch it:", verdict.report)

    def test_solutions_pass(self):
        for exercise in all_exercises():
            with self.subTest(exercise.name):
                solved = git.apply(exercise.lesson.source(), exercise.patch)
                verdict = check_source(solved, exercise.lesson.slug,
                                       exercise.name)
                self.assertTrue(verdict.ok, verdict.report)

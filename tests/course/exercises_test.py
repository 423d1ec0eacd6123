"""Every exercise's starter fails its checks, and its solution passes them."""
# Slow: it compiles a learner's code.

import unittest

from checking import check_source
from curriculum import places
from curriculum.catalogue import all_exercises, all_lessons
from judge.game.results import run_checks
from judge.task import Task

# tests/own_game tries the rest.
PLAYED = [each for each in all_exercises() if not each.is_project]


class Exercises(unittest.TestCase):
    def test_every_lesson_has_one(self):
        self.assertEqual([], [each.slug for each in all_lessons()
                              if not (each.is_prologue or each.exercises())])

    def test_each_has_its_own_name_and_all_its_parts(self):
        exercises = all_exercises()
        self.assertEqual(len(exercises), len({e.name for e in exercises}))
        self.assertEqual(set(places.ROOT.glob("lessons/*/exercises/*.patch")),
                         {patch for each in exercises
                          for patch in (each.patch, each.planted_bug)
                          if patch.exists()})
        for exercise in exercises:
            with self.subTest(exercise.name):
                self.assertRegex(exercise.task(), r"\A# .+\n\n.")
                self.assertEqual(3, len(list(filter(None, exercise.hints()))))
                self.assertIn("\n## Solution\n\n" + exercise.explanation(),
                              exercise.page.read_text("utf-8"))

    def starter_s_verdict(self, exercise):
        if exercise.planted_bug.exists():
            return check_source(exercise.starter(), exercise.lesson.slug,
                                exercise.name)
        built = places.program(places.build(),
                               f"check-{exercise.lesson.folder.name}")
        return run_checks(built, Task(exercise.lesson, exercise))

    def test_starters_fail(self):
        for exercise in PLAYED:
            with self.subTest(exercise.name):
                verdict = self.starter_s_verdict(exercise)
                self.assertEqual("failed", verdict.outcome, verdict.report)
                self.assertIn("Watch it:", verdict.report)

    def test_solutions_pass(self):
        for exercise in PLAYED:
            with self.subTest(exercise.name):
                solved = exercise.solution()
                verdict = check_source(solved, exercise.lesson.slug,
                                       exercise.name)
                self.assertTrue(verdict.ok, verdict.report)

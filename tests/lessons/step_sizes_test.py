"""A step is one idea: a median of 25 changed lines or fewer, none over 55."""

import statistics
import unittest

from curriculum import diffs
from curriculum.catalogue import all_lessons


class StepSizes(unittest.TestCase):
    def test_steps_are_small(self):
        sizes = {each.folder.name:
                 diffs.changed_lines(each.previous_source(), each.source())
                 for each in all_lessons()
                 if not (each.is_restart or each.is_prologue)}
        median = statistics.median(sizes.values())
        for name, size in sizes.items():
            print(f"{name:24}{size:3} {'#' * size}")
        print(f"median {median:g}, largest {max(sizes.values())}")

        self.assertLessEqual(median, 25)
        self.assertEqual(
            {}, {name: n for name, n in sizes.items() if not 0 < n <= 55})

    def test_part_8_s_own_median_is_as_small(self):
        self.assertLessEqual(statistics.median(
            diffs.changed_lines(each.previous_source(), each.source())
            for each in all_lessons() if 80 < each.number < 90), 25)

    def test_no_lesson_uses_the_physics_before_it_is_written(self):
        for lesson in all_lessons():
            if "physics" not in lesson.layers:
                for text in lesson.source().values():
                    self.assertNotIn(b"paddleball/physics", text)

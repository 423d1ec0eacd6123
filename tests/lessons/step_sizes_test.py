"""A step is one idea: a median of 25 changed lines or fewer, none over 55."""

import statistics
import subprocess
import unittest
from pathlib import Path

from course.lessons import RESTARTS

LESSONS = Path(__file__).resolve().parents[2] / "lessons"


def changed_lines(before, after):
    """Added plus deleted source lines, as git counts them."""
    names = {path.name for folder in (before, after)
             for path in folder.glob("*.[ch]pp")}
    total = 0
    for name in names:
        old, new = before / name, after / name
        if not old.exists() or not new.exists():
            only = old if old.exists() else new
            total += len(only.read_bytes().splitlines())
            continue
        counts = subprocess.run(
            ["git", "diff", "--no-index", "--numstat",
             "--diff-algorithm=myers", old, new],
            capture_output=True, text=True).stdout.split()
        total += sum(map(int, counts[:2]))
    return total


class StepSizes(unittest.TestCase):
    def test_steps_are_small(self):
        lessons = sorted(LESSONS.glob("[0-9][0-9]-*"))
        sizes = {after.name: changed_lines(before, after)
                 for before, after in zip(lessons, lessons[1:])
                 if after.name[3:] not in RESTARTS}
        median = statistics.median(sizes.values())
        for name, size in sizes.items():
            print(f"{name:24}{size:3} {'#' * size}")
        print(f"median {median:g}, largest {max(sizes.values())}")

        self.assertLessEqual(median, 25)
        self.assertEqual(
            {}, {name: n for name, n in sizes.items() if not 0 < n <= 55})

    def test_no_lesson_uses_the_physics_before_it_is_written(self):
        for lesson in sorted(LESSONS.glob("[0-9][0-9]-*")):
            if lesson.name[3:] == "library":
                break
            for path in lesson.glob("*.[ch]pp"):
                self.assertNotIn(b"paddleball/physics", path.read_bytes())

"""Each lesson's checks fail on its starter, and pass on our answer.

To be quick, most lessons get only the checks that they add. With
PADDLEBALL_THOROUGH=1, each gets all that apply.
"""

import os

from curriculum.catalogue import all_lessons, find_lesson
from trying import Trying

THOROUGH = bool(os.environ.get("PADDLEBALL_THOROUGH"))
LESSONS = [each for each in all_lessons() if each.is_project]
WINDOWED = [each for each in LESSONS if each.has_own_window]

# Between them, these two have nearly every check.
ENDS = "debugging", "shipping"


class Steps(Trying):
    def take(self, lessons):
        for lesson in lessons:
            slug = lesson.slug
            self.assert_outcome("failed", lesson, lesson.starter(), slug)
            tags = [] if THOROUGH or slug in ENDS else [slug]
            self.assert_outcome("passed", lesson, lesson.source(), *tags)
            for each in lesson.exercises():
                self.assert_outcome("failed", each, each.starter())
                self.assert_outcome("passed", each, each.solution())

    def test_tools(self):
        self.take(each for each in LESSONS if each not in WINDOWED)

    def test_window(self):
        self.take(WINDOWED)


class OtherLibraries(Trying):
    """For a build with another SFML and Catch2, where Steps has not run."""

    def test_our_answers_pass(self):
        last = find_lesson("debugging")  # It has every file of tests.
        self.assert_outcome("passed", last, last.source(), "unit-tests",
                            "test-tables", "property-tests", "two-ways",
                            "cmake", "debugging")
        [discovery] = find_lesson("cmake").exercises()  # It runs Catch.cmake.
        self.assert_outcome("passed", discovery, discovery.solution(),
                            "exercise-every-case")
        for lesson in WINDOWED:
            self.assert_outcome("passed", lesson, lesson.source(), lesson.slug)

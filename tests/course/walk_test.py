"""One learner goes through the whole course, from the window to the end."""

from course import sources
from course.lessons import all_lessons
from learner import LearnerTest


class Walk(LearnerTest):
    def test_every_lesson_fails_until_it_is_typed(self):
        prologue, *lessons = all_lessons()
        self.course("start", prologue.number)
        self.assertIn("nothing to check", self.course("check"))
        own = {"notes.hpp": b"// Mine.\n"}
        typed = {}
        for lesson in lessons:
            self.assertIn(f"You are on {lesson}", self.course("next"))
            self.assertEqual(lesson.starter() if lesson.is_restart else typed,
                             sources.read(self.workspace))
            self.assertIn(
                "Nothing is typed" if lesson.is_restart else "Watch it:",
                self.course("check", status=1))

            typed = {**lesson.source(), **own}
            sources.write(self.workspace, typed)
            self.assertIn(" 0 failed", self.course("check"))

        self.assertIn("last lesson", self.course("next"))
        self.assertEqual(len(lessons), self.course("list").count("\n  [x]")
                         + self.course("list").count("\n> [x]"))
        backups = list(self.workspace.glob("backups/*/notes.hpp"))
        self.assertEqual(sum(each.is_restart for each in lessons[1:]),
                         len(backups))

"""One learner goes through the whole course, from the window to the end,
typing each page's blocks and running each page's commands."""

import os
import subprocess
import sys

from book import blocks, figures
from book.pages import all_pages
from course import places, sources
from course.lessons import all_lessons
from learner import LearnerTest


class Walk(LearnerTest):
    def setUp(self):
        super().setUp()
        # Pages are written for the top of a checkout, so furnish one.
        (self.home / "lessons").symlink_to(self.root / "lessons")
        (self.home / "course").write_text(
            f'exec "{sys.executable}" "{self.root}/tools/course" "$@"\n')
        (self.home / "course").chmod(0o755)

    def test_every_lesson_fails_until_it_is_typed(self):
        prologue, *lessons = all_lessons()
        self.course("start", prologue.number)
        self.assertIn("nothing to check", self.course("check"))
        self.assertIn("display", self.course("run", 0, status=2))
        own = {"notes.hpp": b"// Mine.\n"}
        typed = {}
        for lesson, page in zip(lessons, all_pages()[1:]):
            self.assertIn(f"You are on {lesson}", self.course("next"))
            self.assertEqual(lesson.starter() if lesson.is_restart else typed,
                             sources.read(self.workspace))
            self.assertIn(
                "Nothing is typed" if lesson.is_restart else "Watch it:",
                self.course("check", status=1))

            typed = {name: text.encode() for name, text in
                     blocks.apply(page.text, page.before).items()} | own
            sources.write(self.workspace, typed)
            commands = figures.commands(page.text)
            self.assertIn(("./course check", None), commands, lesson)
            for command, shown in dict.fromkeys(commands):
                with self.subTest(str(lesson), command=command):
                    self.obey(command, shown)

        self.assertIn("last lesson", self.course("next"))
        self.assertEqual(len(lessons), self.course("list").count("\n  [x]")
                         + self.course("list").count("\n> [x]"))
        backups = list(self.workspace.glob("backups/*/notes.hpp"))
        self.assertEqual(sum(each.is_restart for each in lessons[1:]),
                         len(backups))

    def obey(self, command, shown):
        words = command.split()
        env = dict(self.env)
        if words[:2] == ["./course", "next"]:
            return  # The walk does this at the start of every lesson.
        if words[0] == "cmake":
            # Other tests are using the build, so only confirm the target.
            if "--target" in words:
                self.assertTrue(
                    places.program(places.build(), words[-1]).exists())
            return
        if words[:2] == ["./course", "start"]:
            env["PADDLEBALL_WORKSPACE"] = os.fspath(self.home / "a latecomer")
        elif direct := figures.direct(command):
            # Our own lessons are built already; run_test.py covers the rest.
            command = direct if shown else direct + " --headless"
        run = subprocess.run(command, shell=True, cwd=self.home, env=env,
                             capture_output=True, encoding="utf-8")
        self.assertEqual(0, run.returncode, run.stdout + run.stderr)
        if shown is not None:
            self.assertTrue(figures.matches(shown, run.stdout), run.stdout)

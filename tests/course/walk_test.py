"""One learner goes through the whole course, from the window to the end,
typing each page's blocks and running each page's commands.

To be quick, their code is compiled only at each restart and at every fifth
lesson. Elsewhere our program, whose source is the same, stands in for it. With
PADDLEBALL_THOROUGH=1, every lesson is compiled and checked.
"""
# Slow: it compiles a learner's code.

import os
import shutil
import subprocess
import sys

from book import blocks, figures
from curriculum import places, sources
from curriculum.catalogue import all_lessons
from learner import LearnerTest

THOROUGH = bool(os.environ.get("PADDLEBALL_THOROUGH"))


def is_compiled(lesson):
    return THOROUGH or lesson.is_restart or lesson.number % 5 == 0


class Walk(LearnerTest):
    def setUp(self):
        super().setUp()
        # Pages are written for the top of a checkout, so furnish one.
        shutil.copytree(self.root / "lessons", self.home / "lessons")

    def test_every_lesson_fails_until_it_is_typed(self):
        # tests/own_game has the rest.
        prologue, *lessons = (each for each in all_lessons()
                              if not each.is_project)
        self.course("start", prologue.number)
        self.assertIn("nothing to check", self.course("check"))
        if sys.platform == "linux":  # Elsewhere a window always opens.
            self.assertIn("display", self.course("run", 0, status=2))
        own = {"notes.hpp": b"// Mine.\n"}
        typed, last = {}, prologue
        for lesson in lessons:
            if lesson.follows is last:
                said = self.course("next", lesson.number,
                                   *[] if is_compiled(last) else ["--skip"])
            else:  # A branch.
                said, typed = self.course("start", lesson.number), None
            self.assertIn(f"You are on {lesson}", said)
            self.assertEqual(
                typed if typed and not lesson.is_restart else lesson.starter(),
                sources.read(self.workspace))
            if is_compiled(lesson):
                self.assertIn(
                    "Nothing is typed" if lesson.is_restart else "Watch it:",
                    self.course("check", status=1))

            before, _ = blocks.step_of(lesson)
            typed = {name: text.encode() for name, text in
                     blocks.apply(lesson.text(), before).items()} | own
            sources.write(self.workspace, typed)
            commands = figures.commands(lesson.text())
            self.assertIn(("./course check", None), commands, lesson)
            for command, shown in dict.fromkeys(commands):
                with self.subTest(str(lesson), command=command):
                    self.obey(command, shown, lesson)
            last = lesson

        self.assertEqual(sum(map(is_compiled, lessons)),
                         self.course("list").count("\n  [x]")
                         + self.course("list").count("\n> [x]"))
        self.assertIn("last lesson", self.course("next"))
        backups = list(self.workspace.glob("backups/*/notes.hpp"))
        self.assertEqual(sum(each.is_restart or each.follows is not above
                             for above, each in zip(lessons, lessons[1:])),
                         len(backups))

    def obey(self, command, shown, lesson):
        if not is_compiled(lesson) and "--exercise" not in command:
            if command == "./course check":
                return
            command = command.replace("run mine", f"run {lesson.number}")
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
        command = command.replace(
            "./course", f'"{sys.executable}" "{self.root}/tools/course"')
        run = subprocess.run(command, shell=True, cwd=self.home, env=env,
                             capture_output=True, encoding="utf-8")
        self.assertEqual(0, run.returncode, run.stdout + run.stderr)
        if shown is not None:
            self.assertTrue(figures.matches(shown, run.stdout), run.stdout)

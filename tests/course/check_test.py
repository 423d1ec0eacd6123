"""`check` says what went wrong, whatever the learner's code does."""
# Slow: it compiles a learner's code.

import os
import unittest
from itertools import takewhile

from checking import edited
from curriculum import diffs, places, sources
from curriculum.catalogue import find_exercise, find_lesson
from learner import ENDLESS, HUNGRY, MOVE, LearnerTest, first_lesson_with

RIGHT = find_lesson("1").source()
WRONG = edited(1, "game.cpp", " * dt", "")


class Check(LearnerTest):
    def setUp(self):
        super().setUp()
        self.course("start", 1)

    def failure_of(self, source, *flags):
        sources.write(self.workspace, source)
        return self.course("check", *flags, status=1)

    def test_shows_only_the_first_compile_error_in_their_file(self):
        source = edited(1, "game.cpp", MOVE, "first = 1;\nsecond = 2;")
        line = source["game.cpp"].splitlines().index(b"    first = 1;") + 1
        output = self.failure_of(source)
        self.assertIn(f"\nmy café{os.sep}game.cpp:{line}:", output)
        self.assertNotIn("second", output)
        self.assertIn("./course run mine", output)
        self.assertIn("second", self.course("run", "mine", status=1))
        self.course("run", 1, "--headless")  # The course is none the worse.

    def test_src_and_include_are_read_and_named_and_junit_agrees(self):
        sources.write(self.workspace / "include", {
            name: text for name, text in RIGHT.items() if ".hpp" in name})
        code = {"game.cpp": WRONG["game.cpp"], "main.cpp": RIGHT["main.cpp"]}
        sources.write(self.workspace / "src", {**code, "a.CC": b"oops"})
        self.assertIn("src/a.CC:1:", self.failure_of({}))
        (self.workspace / "src/a.CC").unlink()
        self.assertIn(" 1 failed", self.failure_of({}, "--junit", "a.xml"))
        self.assertIn('failures="1"', (self.home / "a.xml").read_text())

    def test_link_error(self):
        output = self.failure_of(first_lesson_with("void spin(); spin();"))
        self.assertRegex(output, r"does not link:\n\n.*spin")

    def test_crash(self):
        output = self.failure_of(first_lesson_with(
            "volatile int* volatile none = nullptr; *none = 1;"))
        self.assertRegex(output, r"FAIL  the ball.*\n +The game crash.*\n.*\n"
                                 r" +my café.game.cpp:\d+: .*none = 1;\n"
                                 r" +Watch it:  ./course run mine --")
        self.assertNotIn("check itself", output)

    def test_endless_loop(self):
        self.assertRegex(self.failure_of(ENDLESS, "--time-limit", 1),
                         r"endless loop.\n +Watch it:  ./course run mine --")

    @unittest.skipIf(os.name == "nt", "memory is not limited on Windows")
    def test_runaway_memory(self):
        self.assertIn("over 200 MB",
                      self.failure_of(HUNGRY, "--memory-limit", 200))

    def test_runaway_output(self):
        output = self.failure_of(
            first_lesson_with('while (dt > 0) std::printf("%999d", 1);'))
        self.assertIn("printed over 32 MB", output)
        self.assertLess(len(output), 1000)

    def test_leaving_early_is_no_pass(self):
        self.assertIn("ended before the checks did",
                      self.failure_of(first_lesson_with("std::exit(0);")))

    def test_nothing_that_a_game_prints_changes_the_verdict(self):
        forgery = (r'std::printf("FAIL  me\n      so\nok    too\n0 passed, 9 '
                   r'failed\nSanitizer std::bad_alloc\n%20000d", 1);')
        sources.write(self.workspace, RIGHT)
        quiet = self.course("check")
        sources.write(self.workspace, first_lesson_with(forgery))
        self.assertEqual(quiet, self.course("check"))
        self.assertIn("ended before the checks did", self.failure_of({
            "main.cpp": b'#include <cstdio>\n'
                        b'int main() { std::puts("0 passed, 0 failed"); }'}))

    def test_the_end_of_what_it_printed_is_under_the_failure(self):
        output = self.failure_of(first_lesson_with(
            r'ball.position.x += 1; std::printf("\33[2Jx = %.0f\n", '
            r'ball.position.x); std::fputs("FAIL  on stderr\n", stderr);'))
        self.assertRegex(output, r"Watch it:.*\n +The last that it printed:\n"
                         r"( +\| .*\n){3} +\| \?\[2Jx = 320\n +\| FAIL  on")

    def test_each_pass_keeps_its_code_to_go_back_to(self):
        mine = {**RIGHT, "notes.hpp": b"// Mine.\n"}
        sources.write(self.workspace, mine)
        self.course("next")
        self.failure_of(WRONG, 1)
        self.assertEqual(mine,
                         sources.read(self.workspace / "passed/moving-ball"))
        self.course("start", 2, "--own")
        self.assertEqual(mine, sources.read(self.workspace))
        self.assert_refused(["start", 25, "--own"], "has passed lesson 24")

    def test_losing_the_progress_file_costs_no_code(self):
        sources.write(self.workspace, RIGHT)
        (self.workspace / "progress.json").write_text('{"versi')
        self.assertIn("start LESSON --keep", self.course("next", status=2))
        self.assertIn("Move on", self.course("check", 1))
        self.assertIn("You are on lesson 2", self.course("next"))
        self.assertEqual(RIGHT, sources.read(self.workspace))

    def test_warnings_printing_and_extra_files_are_allowed(self):
        source = first_lesson_with(
            'int unused; void spin(); spin(); std::printf("x = 1");')
        sources.write(self.workspace,
                      {**source, "spin.cpp": b"void spin() {}"})
        (self.workspace / ".#game.cpp").write_text("an editor's lock")
        self.assertRegex(self.course("check"), r"\nok .*\nok ")

    def test_an_older_file_is_compiled_but_an_unchanged_one_is_not(self):
        sources.write(self.workspace, RIGHT)
        self.course("check")
        [slot] = [record.parent
                  for record in places.build().glob("learner/*/owner")
                  if record.read_bytes() == os.fsencode(self.workspace)]

        def times():
            return {path: path.stat().st_mtime_ns for path in
                    [*slot.rglob("*.cpp.o*"), slot / "cmake_install.cmake",
                     slot / "lesson"] if path.suffix != ".d"}

        before = times()
        self.course("run", "mine", "--headless")
        self.assertEqual(before, times())
        sources.write(self.workspace, WRONG)
        os.utime(self.workspace / "game.cpp", (0, 0))
        self.assertIn("Watch it:", self.course("next", status=1))
        self.assertEqual(["game"], [path.name.partition(".")[0] for path, _
                                    in times().items() - before.items()])

    def test_two_at_once_each_get_the_right_answer(self):
        sources.write(self.workspace, RIGHT)
        both = [self.launch("check", lesson) for lesson in (1, 2)]
        self.assertEqual([0, 1], [each.wait() for each in both])

    def test_watch_checks_again_at_each_save(self):
        sources.write(self.workspace, WRONG)
        watch = self.launch("check", "--watch")

        def report():
            return "".join(takewhile(lambda line: "Waiting" not in line,
                                     watch.stdout))

        self.assertIn("Watch it:", report())
        sources.write(self.workspace, RIGHT)
        self.assertIn(" 0 failed", report())

    def test_another_folder_is_left_alone_and_earns_no_tick(self):
        sources.write(self.home / "a friend's", RIGHT)
        self.course("check", 1, "--dir", "a friend's")
        self.assertEqual(set(RIGHT), set(os.listdir(self.home / "a friend's")))
        self.assertNotIn("[x]  1", self.course("list"))
        self.assert_refused(["check", 1, "--dir", "nobody"], "no .cpp file")

    def test_an_exercise_from_start_to_tick(self):
        exercise = find_exercise("falling-ball")
        self.course("start", 1, "--exercise")
        self.assertIn("./course run mine --exercise falling-ball",
                      self.course("check", "--exercise", status=1))
        sources.write(self.workspace / "exercises/falling-ball",
                      diffs.apply(RIGHT, exercise.patch))
        self.course("check", "--exercise")
        self.assertIn("[x] falling-ball", self.course("list"))
        self.assertIn("Nothing remains", self.course("solution"))
        self.assertIn("\n1,", self.course("run", "mine", "--exercise",
                                          "--headless", "--trace"))

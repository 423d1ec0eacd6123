"""`carry`, on a copy of the real lessons in a repository of its own."""

import shutil
import subprocess

from book import blocks
from curriculum import diffs, places, sources
from curriculum.catalogue import all_lessons, find_lesson
from curriculum.lessons import Exercise
from learner import LearnerTest


class Carry(LearnerTest):
    def setUp(self):
        super().setUp()
        self.root = self.home / "checkout"
        self.lessons = []
        for folder in sorted(places.ROOT.glob("lessons/0[1-9]-*")):
            self.lessons.append(self.root / "lessons" / folder.name)
            shutil.copytree(folder, self.lessons[-1])
        for tool in "book", "course", "curriculum", "judge":
            shutil.copytree(places.ROOT / "tools" / tool,
                            self.root / "tools" / tool)
        (self.root / "lessons/course.json").write_text(
            '{"version": 1, "lessons": {"moving-ball": {"restart": true}}}')
        self.git("init")
        self.commit()

    def git(self, *words):
        return subprocess.check_output(
            ["git", "-c", "user.name=A", "-c", "user.email=a@example.com",
             "-c", "commit.gpgSign=false", *words], cwd=self.root, text=True,
            stderr=subprocess.DEVNULL)

    def commit(self):
        self.git("add", "lessons")
        self.git("commit", "-m", "Lessons")

    def file(self, number, name):
        return self.lessons[number - 1] / name

    def edit(self, number, name, old, new):
        text = self.file(number, name).read_text()
        self.assertIn(old, text)
        self.file(number, name).write_text(text.replace(old, new, 1))

    def having(self, name, text):
        return [number for number in range(1, 10)
                if self.file(number, name).exists()
                and text in self.file(number, name).read_text()]

    def solve_by_editing_main(self, old, new):
        start = sources.read(self.lessons[8])
        solved = {**start, "main.cpp": start["main.cpp"].replace(old, new, 1)}
        patch = self.file(9, "exercises/five-percent.patch")
        patch.write_text(diffs.patch(start, solved))
        return solved, patch

    def assert_pages_and_patches_fit(self):
        for lesson in all_lessons(self.root):
            blocks.verify(lesson.text(), *blocks.step_of(lesson))
            for exercise in lesson.exercises():
                self.assertNotIn(b"<<<<<<<",
                                 b"".join(exercise.solution().values()))

    def test_an_edit_reaches_later_lessons_pages_and_patches(self):
        self.solve_by_editing_main(b"app.hpp>", b"app.hpp> // solved")
        self.edit(1, "main.cpp", '"game.hpp"', '"game.hpp" // fixed')
        output = self.course("carry", 1)
        self.assertIn("01-moving-ball/README.md", output)
        self.assertIn("five-percent.patch", output)
        self.assertIn("have not been checked", output)  # It has no build.
        self.assertEqual([*range(1, 10)], self.having("main.cpp", "fixed"))
        self.assert_pages_and_patches_fit()

    def test_an_edit_that_was_saved_with_crlf_merges_cleanly(self):
        self.edit(6, "game.cpp", "", "// fixed\n")
        for number in 6, 8:
            path = self.file(number, "game.cpp")
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
        self.assertNotIn("Checking", self.course("carry", 6, "--no-check"))
        self.assertEqual([6, 7, 8, 9], self.having("game.cpp", "// fixed"))
        self.assertEqual(4, self.git("diff", "--numstat", "*.cpp").count(
            "1\t0\t"))
        self.assert_pages_and_patches_fit()

    def test_new_and_deleted_files_and_a_committed_edit(self):
        self.file(6, "extra.hpp").write_text("// extra\n")
        self.commit()
        self.assert_refused(["carry", 6], "--since")
        self.course("carry", 6, "--since", "HEAD~")
        self.assertEqual([6, 7, 8, 9], self.having("extra.hpp", "extra"))
        self.assert_pages_and_patches_fit()
        self.commit()
        self.file(6, "extra.hpp").unlink()
        self.course("carry", 6)
        self.assertEqual([], self.having("extra.hpp", "extra"))

    def conflict_in_lesson_8(self):
        for number in 8, 9:
            self.edit(number, "main.cpp", "int main", "int /*8*/ main")
        self.commit()
        self.edit(6, "main.cpp", "int main", "int /*6*/ main")
        self.assertIn("08-hit-angles/main.cpp",
                      self.course("carry", 6, status=1))

    def test_it_stops_at_a_conflict_and_carries_the_answer_on(self):
        self.conflict_in_lesson_8()
        self.assertEqual([8], self.having("main.cpp", "<<<<<<<"))
        self.assertEqual([6, 7, 8], self.having("main.cpp", "/*6*/"))
        self.assert_refused(["carry", 6], "under way")
        self.course("carry", "--continue", status=1)  # Not settled yet.
        shutil.copy(self.file(7, "main.cpp"), self.file(8, "main.cpp"))
        self.edit(8, "main.cpp", "/*6*/", "/*both*/")
        self.course("carry", "--continue")
        self.assertEqual([8, 9], self.having("main.cpp", "/*both*/"))
        self.assert_pages_and_patches_fit()
        self.assert_refused(["carry", "--continue"], "no carry")

    def test_abort_leaves_only_the_edit(self):
        self.conflict_in_lesson_8()
        self.course("carry", "--abort")
        self.assertEqual(" M lessons/06-push-out/main.cpp\n",
                         self.git("status", "--porcelain", "lessons"))

    def test_a_conflict_with_a_solution_is_settled_in_whole_files(self):
        solved, patch = self.solve_by_editing_main(b"", b"// solved\n")
        self.edit(8, "main.cpp", "", "// fixed\n")
        self.assertIn("five-percent.merge/main.cpp",
                      self.course("carry", 8, status=1))
        solved["main.cpp"] = b"// fixed\n" + solved["main.cpp"]
        sources.write(patch.with_suffix(".merge"), solved)
        self.course("carry", "--continue")
        self.assertEqual(solved,
                         diffs.apply(sources.read(self.lessons[8]), patch))
        self.assertFalse(patch.with_suffix(".merge").exists())

    def test_a_planted_bug_and_its_cure_are_carried(self):
        right = sources.read(self.lessons[8])
        wrong = {**right, "main.cpp": b"// bug\n" + right["main.cpp"]}
        exercise = Exercise(find_lesson("9", self.root), "five-percent")
        exercise.planted_bug.write_text(diffs.patch(right, wrong))
        exercise.patch.write_text(diffs.patch(wrong, right))
        self.edit(8, "main.cpp", "app.hpp>", "app.hpp> // fixed")
        self.course("carry", 8)
        self.assertRegex(exercise.starter()["main.cpp"], b"(?s)bug.*fixed")
        self.assertEqual(sources.read(self.lessons[8]), exercise.solution())

    def test_a_restart_takes_only_what_fits(self):
        restart = self.root / "lessons/10-library"
        (self.root / "lessons/course.json").write_text(
            '{"version": 1, "lessons": {"library": {"restart": true}}}')
        sources.write(restart, {**sources.read(self.lessons[8]),
                                "ball.hpp": b"// Quite different.\n"})
        for name in "ball.hpp", "main.cpp":
            self.edit(9, name, "", "// fixed\n")
        self.assertIn("left alone", self.course("carry", 9))
        self.assertEqual("// Quite different.\n",
                         (restart / "ball.hpp").read_text())
        self.assertIn("// fixed", (restart / "main.cpp").read_text())

"""Python and CMake read one shape from course.json, and name its mistakes."""

import json
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from curriculum import CourseError
from curriculum.catalogue import all_lessons
from curriculum.places import ROOT

TREE = {"a": {"part": "One", "layers": ["app"]},
        "c": {"part": "Two", "layers": ["app", "physics"], "restart": True},
        "side": {"follows": "a"}}

REPORT = """cmake_minimum_required(VERSION 3.22)
include(tools/cmake/Course.cmake)
foreach(lesson IN LISTS PADDLEBALL_LESSONS)
    message("${lesson} ${${lesson}_follows} ${${lesson}_layers}")
endforeach()
"""


class Shape(unittest.TestCase):
    def course(self, lessons=None, text=None):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        root = Path(scratch.name)
        for name in "01-a", "02-b", "03-c", "90-side", "91-more":
            (root / "lessons" / name).mkdir(parents=True)
        (root / "lessons/course.json").write_text(
            text or json.dumps({"version": 1, "lessons": lessons}), "utf-8")
        return root

    def cmake(self, root):
        shutil.copytree(ROOT / "tools/cmake", root / "tools/cmake")
        # A script cannot ask to be configured again.
        module = root / "tools/cmake/Course.cmake"
        module.write_text(module.read_text().replace(" CONFIGURE_DEPENDS", ""))
        (root / "report.cmake").write_text(REPORT)
        return subprocess.run(["cmake", "-P", "report.cmake"], cwd=root,
                              capture_output=True, text=True).stderr

    def test_a_lesson_inherits_from_the_one_that_it_follows(self):
        a, b, c, side, more = all_lessons(self.course(TREE))
        self.assertEqual([None, a, b, a, side],
                         [each.follows for each in (a, b, c, side, more)])
        self.assertEqual([b, side], a.followers)
        self.assertEqual(([b, c, side, more], [c]), (a.later(), b.later()))
        self.assertEqual(("One", ["app"], False),
                         (more.part, more.layers, more.is_restart))

    def test_cmake_agrees(self):
        marked = "\ufeff" + json.dumps({"version": 1, "lessons": TREE})
        root = self.course(text=marked)
        self.assertEqual(
            [f"{each.folder.name} "
             f"{each.follows.folder.name if each.follows else ''} "
             + ";".join(f"paddleball::{layer}" for layer in each.layers)
             for each in all_lessons(root)], self.cmake(root).splitlines())

    def test_each_mistake_is_named(self):
        for lessons, words in [
                ({"d": {}}, '"d" has no folder'),
                ({"b": {"follows": "c"}}, '"b" follows "c"'),
                ({"b": {"follows": "b"}}, '"b" follows "b"'),
                ({"b": {"follows": 1}}, '"follows" to be text'),
                ({"b": {"folows": "a"}}, '"b" has the key "folows"'),
                ({"b": {"restart": "yes"}}, '"restart" to be true or false'),
                ({"b": {"layers": ["fysics"]}}, '"b" has the layer "fysics"'),
                ({"b": {"checks": "some"}}, '"b" has checks "some"'),
                ({"b": []}, '"b" must be a JSON object'),
                ([], '"lessons" to be an object')]:
            with self.assertRaisesRegex(CourseError, f"course.json.*{words}"):
                all_lessons(self.course(lessons))
        for text, words in [('{"version": 1,\n?}', "line 2"),
                            ('{"version": 2, "lessons": {}}', '"version"'),
                            ('{"lessons": {"a": {}, "a": {}}}', '"a" is giv')]:
            with self.assertRaisesRegex(CourseError, f"course.json.*{words}"):
                all_lessons(self.course(text=text))

    def test_cmake_names_those_that_would_mislead_it(self):
        for root, words in [(self.course({"d": {}}), '"d" has no folder'),
                            (self.course({"b": {"follows": "c"}}), '"b" fol'),
                            (self.course(text='{"a":'), "course.json: ")]:
            self.assertIn(words, self.cmake(root))

    def test_two_folders_share_neither_number_nor_slug(self):
        for name, words in ("02-z", "lesson 02"), ("50-b", "lesson b"):
            root = self.course({})
            (root / "lessons" / name).mkdir()
            with self.assertRaisesRegex(CourseError, f"{name} are .*{words}"):
                all_lessons(root)

    def test_a_flaw_is_checked_and_a_branch_need_not_fix_it(self):
        a, b, _, side, _ = all_lessons(self.course(TREE))
        path = a.folder / "flaw.json"
        path.write_text('{"shows": "It sticks.", "flags": "--fps 5"}')
        self.assertEqual((["--fps 5"], None),
                         (b.fixed_flaw().runs, side.fixed_flaw()))
        path.write_text('{"shows": "It sticks."}')
        with self.assertRaisesRegex(CourseError, 'flaw.json needs "flags"'):
            a.flaw()

    def test_no_tool_names_a_slug(self):
        # A slug of one word, such as "score", is a common word as well.
        slugs = "|".join(each.slug for each in all_lessons()
                         if "-" in each.slug)
        for path in (ROOT / "tools").rglob("*"):
            if path.suffix in (".py", ".cmake", ".txt"):
                self.assertEqual(
                    [], re.findall(slugs, path.read_text("utf-8")), path)

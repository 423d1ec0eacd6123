"""No page drifts from the code, and no link in the Markdown is dead."""

import re
import subprocess
import unittest
from urllib.parse import unquote

from book import blocks, figures, pictures
from curriculum import fences
from curriculum.catalogue import all_lessons
from curriculum.places import ROOT

LINK = re.compile(r"\]\(([^)\s]+)\)")
UNIX_ONLY = (r"[$~'`*;&()\\]|^\w+=|(^|\| *)(cat|chmod|cp|diff|export|grep|head"
             r"|ls|mv|printf|rm|sed|tail|touch)\b")


def all_markdown():
    return [*ROOT.glob("*.md"), *(path for top in ("docs", "lessons", "tests")
                                  for path in (ROOT / top).rglob("*.md")
                                  if "node_modules" not in path.parts)]


def prose(path):
    return fences.prose(path.read_text("utf-8"))


def anchors(path):
    """As a code host makes them from headings."""
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", prose(path), re.MULTILINE)}


class Pages(unittest.TestCase):
    def each_page(self, verify):
        for lesson in all_lessons():
            with self.subTest(str(lesson)):
                verify(lesson)

    def test_typing_a_page_gives_its_lesson(self):
        self.each_page(
            lambda each: blocks.verify(each.text(), *blocks.step_of(each)))

    def test_pictures_are_fresh_and_described(self):
        self.each_page(pictures.verify)

    def test_quoted_output_is_what_the_lesson_prints(self):
        self.each_page(lambda each: figures.verify(each.text()))

    def test_a_page_has_its_number_and_offers_its_exercises(self):
        def verify(lesson):
            self.assertRegex(lesson.text(), rf"\A# {lesson.number}\. ")
            for each in lesson.exercises():
                self.assertIn(f"(exercises/{each.name}.md)", lesson.text())
        self.each_page(verify)

    def test_the_task_and_three_hints_come_before_our_folded_change(self):
        def verify(lesson):
            if lesson.is_prologue:
                return
            above, _, ours = lesson.text().partition("<summary>Show our ")
            self.assertTrue(
                re.search(r"(?s)\n## Your turn\n.*Hint 1.*Hint 3", above),
                "the page needs `## Your turn`, and then three hints")
            self.assertEqual(3, len(list(filter(None, lesson.hints()))))
            self.assertEqual(blocks.diff_blocks(lesson.text()) != [],
                             "```diff" in ours.partition("</details>")[0])
            self.assertNotIn("```diff", above)
        self.each_page(verify)

    def test_the_list_and_the_teaching_notes_have_every_lesson(self):
        listed = (ROOT / "lessons/README.md").read_text("utf-8")
        notes = "".join(map(prose, ROOT.glob("docs/teaching/*.md")))
        for lesson in all_lessons():
            link = f"{lesson.folder.name}/README.md)"
            self.assertTrue(link in listed,
                            f"lessons/README.md has no link to {lesson}")
            self.assertTrue(link in notes,
                            f"docs/teaching has no link to {lesson}")

    def test_the_teaching_guide_s_demonstrations_run(self):
        calls = [call for path in ROOT.glob("docs/teaching/*.md")
                 for command, _ in figures.commands(path.read_text("utf-8"))
                 if (call := figures.direct(command))]
        self.assertGreater(len(calls), 30)
        need_a_display = [each.program for each in all_lessons()
                          if each.is_prologue or each.has_own_window]
        for call in calls:
            if not any(name in call for name in need_a_display):
                subprocess.run(call + " --headless", shell=True, cwd=ROOT,
                               check=True)

    def test_no_command_needs_a_unix_shell(self):
        for path in [*ROOT.glob("lessons/**/*.md"), ROOT / "README.md"]:
            for command, _ in figures.commands(path.read_text("utf-8")):
                with self.subTest(str(path.relative_to(ROOT))):
                    self.assertNotRegex(command, UNIX_ONLY)

    def test_links_lead_somewhere(self):
        for path in all_markdown():
            for link in LINK.findall(prose(path)):
                if "://" in link:
                    continue
                file, _, anchor = link.partition("#")
                target = path.parent / unquote(file) if file else path
                with self.subTest(str(path.relative_to(ROOT)), link=link):
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))

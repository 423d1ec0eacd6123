"""The parts of tools/website that need neither Doxygen nor a browser."""

import re
import unittest

import sample
from curriculum import CourseError
from website.build import our_pages, require_replaceable
from website.doxygen import require_tools
from website.frame import pager
from website.links import Links
from website.media import Media
from website.outline import Outline
from website.prose import text_of
from website.widgets import Widgets


class GeneratorTest(unittest.TestCase):
    def setUp(self):
        self.root = sample.repository(self)
        self.outline = Outline(self.root)
        self.links = Links(self.outline)
        self.origin = self.root / "lessons/02-two/README.md"

    def body(self, address):
        widgets = Widgets(self.outline, Media(self.root / "site", self.root))
        bodies = our_pages(self.outline, self.links, widgets, "")
        return next(bodies[page] for page in bodies if page.address == address)

    def test_a_branch_is_listed_under_the_lesson_that_it_follows(self):
        self.assertEqual(
            [(page.section, page.title) for page in self.outline.course],
            [("Part 1", "1. One"), ("Part 1", "4. Aside"),
             ("Part 1", "2. Two"), ("Part 2", "3. Three")])

    def test_the_pager_goes_by_what_a_lesson_follows(self):
        self.assertEqual(
            [text_of(pager(*self.outline.neighbours(page)).replace("<", " <"))
             for page in self.outline.course + self.outline.exercises],
            ["Next 2. Two Or 4. Aside", "Previous 1. One",
             "Previous 1. One Next 3. Three", "Previous 2. Two",
             "Previous 1. One Next 2. Two Or 4. Aside"])

    def test_so_do_the_whole_step_and_before_and_after(self):
        sample.write(self.root, {"lessons/03-three/flaw.json":
                                 '{"shows": "Not its.", "flags": ""}'})
        aside = self.body("lesson-aside.html")
        self.assertIn("compare.html#one..aside", aside)
        self.assertIn("int speed = 1; int speed = 4;", text_of(aside))
        self.assertNotIn("before-after", aside)
        self.assertIn("The flaw: Slow.", text_of(self.body("lesson-two.html")))

    def test_a_slug_or_key_in_site_json_must_exist(self):
        good = sample.FILES["docs/site/site.json"]
        for old, new in [('"two"', '"lost"'), ("{},", '{"lost": 0},'),
                         ('"see"', '"lost"')]:
            sample.write(self.root,
                         {"docs/site/site.json": good.replace(old, new, 1)})
            with self.assertRaisesRegex(CourseError, "site.json.*lost"):
                Outline(self.root)

    def test_the_player_follows_the_section_after_the_change(self):
        sample.write(self.root, {"lessons/02-two/README.md": (
            "## Idea\n## Change\n```diff\n@@ game.cpp @@\n-int speed = 1;\n"
            "+int speed = 2;\n```\n## Run\n## Break\n")})
        self.assertEqual(
            re.findall(r'<h2 id="(.*?)"', self.body("lesson-two.html")),
            ["idea", "change", "run", "before-and-after", "play-it-here",
             "break", "the-whole-step", "the-full-source"])

    def test_hints_and_the_solution_are_folded(self):
        hint, solution = map(text_of, re.findall(
            r"(?s)<details.*?</details>", self.body("exercise-faster.html")))
        self.assertEqual(hint, "Hint 1 Add.")
        self.assertRegex(solution, "^Solution Two. game.cpp .*int fix;$")

    def test_the_page_of_a_file_that_has_moved_leads_to_it(self):
        self.assertIn('href="file-scenes-shot-json.html"',
                      self.body("file-scenes-old-shot-json.html"))

    def test_a_page_that_was_joined_to_another_leads_there(self):
        self.assertIn('href="manual-ant.html#a"',
                      self.body("manual-wasp.html"))

    def test_the_manual_follows_its_readme_and_then_the_alphabet(self):
        self.assertEqual([page.title for page in self.outline.manual],
                         ["The manual", "Zebra", "Ant", "Bee"])

    def test_each_kind_of_link_finds_its_page(self):
        for target, address in {
            "../01-one/README.md#run-it": "lesson-one.html#run-it",
            "../01-one/": "lesson-one.html",
            "../01-one/exercises/faster.md": "exercise-faster.html",
            "../01-one/flaw.svg": "pictures/lessons/01-one/flaw.svg",
            "game.cpp": "lesson-two.html#source-game-cpp",
            "game.cpp#L1-L3": "file-lessons-02-two-game-cpp.html#L1",
            "../../docs/ant.md#a": "manual-ant.html#a",
            "/docs/teaching/plan.md": "teaching-plan.html",
            "../../scenes/shot.json": "file-scenes-shot-json.html",
            "#here": "#here",
            "https://example.org/a.md": "https://example.org/a.md",
        }.items():
            self.assertEqual(self.links.resolve(target, self.origin), address)
        self.assertEqual(self.links.missing, [])

    def test_only_a_command_that_opens_a_window_can_run_here(self):
        media = Media(self.root, self.root)
        media.sizes["one"] = 1
        button = Widgets(self.outline, media).run_button
        self.assertIn('data-lesson="one" data-flags="--fps 30"',
                      button("./course run 1 --fps 30  # slowly", None))
        self.assertIn('data-lesson="one"',
                      button("./course run mine", self.outline.lessons[0]))
        for command in ("run 1 --headless", "run 1 | head", "run 2", "run 9",
                        "run mine", "check 1"):
            self.assertEqual(button("./course " + command, None), "")

    def test_a_missing_doxygen_names_the_packages(self):
        with self.assertRaisesRegex(CourseError, "packages doxygen and"):
            require_tools(str(self.root / "no-doxygen"))

    def test_a_folder_of_other_things_is_never_replaced(self):
        with self.assertRaisesRegex(CourseError, "other than the site"):
            require_replaceable(self.root / "docs")

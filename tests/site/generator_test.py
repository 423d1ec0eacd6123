"""The parts of tools/website that need neither Doxygen nor a browser."""

import re
import unittest

import sample
from website import code
from website.build import require_replaceable
from website.course_pages import exercise_page, places
from website.doxygen import require_tools
from website.highlight import highlight
from website.links import Links
from website.markdown import Converter, text_of
from website.media import Media
from website.outline import Outline
from website.settings import SiteError
from website.stash import Stash
from website.widgets import Widgets


class GeneratorTest(unittest.TestCase):
    def setUp(self):
        self.root = sample.repository(self)
        self.outline = Outline(self.root)
        self.links = Links(self.outline)
        self.origin = self.root / "lessons/02-two/README.md"

    def convert(self, page):
        stash = Stash()
        converter = Converter(self.origin, self.links, stash, lambda *_: "")
        return stash.restore(converter.convert(page)).strip()

    def test_the_manual_follows_its_readme_and_then_the_alphabet(self):
        self.assertEqual([page.title for page in self.outline.manual],
                         ["The manual", "Zebra", "Ant", "Bee"])

    def test_an_exercise_stands_between_its_lesson_and_the_next(self):
        around = self.outline.neighbours(self.outline.exercises[0])
        self.assertEqual([page.title for page in around], ["1. One", "2. Two"])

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

    def test_a_link_to_nothing_is_reported_and_keeps_its_words(self):
        self.assertEqual(self.convert("[soon](later.md) [up](../../..)"),
                         "<a>soon</a> <a>up</a>")
        self.assertIn("links to later.md", self.links.missing[0])

    def test_headings_get_the_anchors_of_a_code_host(self):
        html = self.convert("## Why `--fps`, then?\n\n## Again\n\n## Again")
        self.assertEqual(re.findall(r'id="(.*?)"', html),
                         ["why---fps-then", "again", "again-1"])

    def test_markup_in_code_is_left_alone(self):
        self.assertEqual(self.convert("`*a* [b](c) <d>` and **`e`**"),
                         "<code>*a* [b](c) &lt;d&gt;</code> and "
                         "<strong><code>e</code></strong>")

    def test_colouring_keeps_every_character(self):
        text = '#include <a>\nauto s = R"(\n<b> // c\n)"; // d & "e"\n'
        lines = highlight(text, "cpp")
        self.assertEqual([text_of(line) for line in lines], text.splitlines())
        self.assertIn('class="string"', lines[2])

    def test_hunks_and_patches_give_the_same_panel(self):
        change = " a\n-b\n+c\n"
        panel = code.diff("@@ game.cpp @@\n" + change)
        self.assertEqual(re.findall(r'class="(row.*?)"', panel),
                         ["row", "row removed", "row added"])
        self.assertEqual(panel, code.diff(
            "diff --git a/game.cpp b/game.cpp\nindex 1..2\n--- a/game.cpp\n"
            "+++ b/game.cpp\n@@ -1,2 +1,2 @@ void f()\n" + change))

    def test_the_player_follows_the_section_after_the_change(self):
        page = "## Idea\n## Change\n```diff\n```\n## Run\n## Break\n## End\n"
        self.assertEqual(places(page),
                         (page.index("## Change"), page.index("## Break")))

    def test_hints_and_the_solution_are_folded(self):
        stash = Stash()
        html = stash.restore(exercise_page(
            sample.FILES["lessons/01-one/exercises/faster.md"], "+fix", stash))
        folds = re.findall(r"(?s)<details.*?</details>", html)
        self.assertEqual([text_of(fold) for fold in folds],
                         ["Hint 1 Add.", "Solution Two. fix"])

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

    def test_a_bad_flaw_record_is_named(self):
        for text in ("{", "[]", '{"shows": "No flags."}',
                     '{"shows": null, "flags": ""}'):
            sample.write(self.root, {"lessons/01-one/flaw.json": text})
            with self.assertRaisesRegex(SiteError, "01-one.flaw.json must"):
                self.outline.lessons[0].flaw

    def test_a_missing_doxygen_names_the_packages(self):
        with self.assertRaisesRegex(SiteError, "apt install doxygen"):
            require_tools(str(self.root / "no-doxygen"))

    def test_a_folder_of_other_things_is_never_replaced(self):
        with self.assertRaisesRegex(SiteError, "other than the site"):
            require_replaceable(self.root / "docs")

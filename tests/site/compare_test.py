"""Compare, as a lecturer uses it: at 1280 by 720, with the arrow keys."""

import subprocess
import sys
import tempfile
from pathlib import Path

from selenium.webdriver import Keys

from browser import OUTLINE, every_browser, server
from curriculum.places import ROOT
from reader import ReaderTest

SIZE = "parseFloat(getComputedStyle($('.comparison code')).fontSize)"


class Comparing(ReaderTest):
    def setUp(self):
        super().setUp()
        self.resize(1280, 720)

    def shows(self, old, new):
        slugs = [OUTLINE.lesson_named(str(each)).slug for each in (old, new)]
        self.until(f"$('.comparison')?.dataset.pair === '{'..'.join(slugs)}'")
        self.assertEqual(self.value("$$('select').map(s => s.value)"), slugs)


class CompareTest(Comparing):
    keeps_pages = True

    def lines(self, selector):
        return self.value(f"$$('.comparison {selector} code')"
                          ".map((code) => code.textContent)")

    def assert_readable(self):
        self.assertGreaterEqual(self.value(SIZE), 16)
        self.assertEqual([], self.value(
            "$$('.changed code').filter((code) =>"
            " code.getBoundingClientRect().height > 30 ||"
            " code.getBoundingClientRect().right > innerWidth)"
            ".map((code) => code.textContent)"))

    def open_offline_page(self, lesson):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        page = Path(scratch.name, "step.html")
        subprocess.run([sys.executable, "-B", ROOT / "tools/course", "diff",
                        str(lesson), "--html", page], check=True,
                       stdout=subprocess.DEVNULL)
        self.base = page.parent.as_uri() + "/"
        self.open(page.name)

    @every_browser
    def test_it_agrees_with_the_command_and_the_page_on_lesson_11(self):
        self.open("compare.html#11")
        self.shows(10, 11)
        rows = ("$$('.comparison p').map((p) => [p.parentNode.className,"
                " p.parentNode.parentNode.className, p.textContent,"
                " p.firstChild.getAttribute('style')])")
        on_site = self.value(rows)
        changed = self.lines(".changed .old"), self.lines(".changed .new")
        self.open("lesson-time-of-impact.html")
        self.assertEqual(changed, tuple(self.value(
            f"$$('#the-whole-step + details .{kind}')"
            ".map((row) => row.textContent.slice(0, -1))")
            for kind in ("removed", "added")))
        self.requests()
        self.open_offline_page(11)
        self.assertEqual(self.value(rows), on_site)
        patch = subprocess.check_output(
            [sys.executable, "-B", ROOT / "tools/course", "diff", "11"],
            text=True).splitlines()
        self.assertEqual(changed, tuple(
            [line[1:] for line in patch
             if line[0] == sign and not line.startswith(sign * 3)]
            for sign in "-+"))

    @every_browser
    def test_the_offline_page_is_readable_too(self):
        self.open_offline_page(9)
        self.assert_readable()
        self.assertGreaterEqual(self.value(
            "$$('.changed p').filter((p) =>"
            " p.getBoundingClientRect().bottom < 720).length"), 8)

    def test_the_right_arrow_walks_the_course_and_each_step_is_readable(self):
        self.open("compare.html#0..1")
        lesson = OUTLINE.lessons[0]
        while lesson.followers:
            self.shows(lesson.number, lesson.followers[0].number)
            self.assert_readable()
            self.press(Keys.RIGHT)
            lesson = lesson.followers[0]

    @every_browser
    def test_the_arrows_walk_whichever_picker_has_the_keys(self):
        self.open("compare.html#12..13")
        for number, name in enumerate(("from", "to", "whole"), 13):
            self.js("arguments[0].focus()", self.find(f"[name={name}]"))
            self.press(Keys.RIGHT)
            self.shows(number, number + 1)
        self.press(Keys.LEFT)
        self.shows(14, 15)
        self.find("[name=size]").send_keys(Keys.END + Keys.LEFT)
        self.until("location.hash.endsWith('&size=39')")
        self.shows(14, 15)

    def test_whole_files_shows_both_lessons_whole(self):
        for pair in (("paddles", "seams"), ("pong", "moving-ball")):
            self.open("compare.html#" + "..".join(pair) + "&whole")
            self.shows(*pair)
            self.assertTrue(self.value(
                "$$('.far, figure').every((part) => part.offsetHeight)"))
            for slug, side in zip(pair, (".old", ".new")):
                source = b"".join(OUTLINE.lesson_named(slug).source().values())
                self.assertEqual(self.lines(side),
                                 source.decode().splitlines())

    @every_browser
    def test_reload_and_back_give_the_same_view(self):
        def same_view():
            self.shows(12, 13)
            self.assertEqual(self.value(
                f"[{SIZE}, $('[name=size]').value, $('[name=whole]').checked]"
            ), [40, "40", True])

        self.base = server()
        self.open("compare.html#12..13")
        self.find("[name=whole]").click()
        self.find("[name=size]").send_keys(Keys.END)
        self.until("location.hash.endsWith('&whole&size=40')")
        self.driver.refresh()
        same_view()
        self.press(Keys.RIGHT)
        self.shows(13, 14)
        self.driver.back()
        same_view()
        self.open("api.html")
        self.driver.back()
        same_view()

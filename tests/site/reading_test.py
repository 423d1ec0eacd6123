"""Folds, a newcomer's way in, the API's links, and reading on a phone."""

import io
import zipfile
from urllib.request import urlopen

from browser import SITE, every_browser, server
from curriculum.places import ROOT
from reader import ReaderTest


class FoldsTest(ReaderTest):
    def open_folds(self):
        return self.value("$$('main [open]').map((f) => f.id || f.className)")

    @every_browser
    def test_our_change_is_folded_unless_the_reader_always_wants_it(self):
        self.base = server()
        self.open("lesson-paddles.html")
        self.addCleanup(lambda: (self.open("api.html"),
                                 self.js("localStorage.clear()")))
        self.assertEqual(self.open_folds(), [])
        self.find(".ours summary").click()
        self.assertTrue(self.find(".ours .added").is_displayed())
        self.open("lesson-score.html")
        self.assertEqual(self.open_folds(), [])
        self.find(".ours summary").click()
        self.find(".always input").click()
        self.open("lesson-breakout.html")
        self.assertEqual(self.open_folds(), ["ours"])
        self.find(".always input").click()
        self.open("lesson-score.html")
        self.assertEqual(self.open_folds(), [])

    @every_browser
    def test_a_link_into_a_fold_opens_it(self):
        self.open("lesson-paddles.html#hint-2")
        self.assertEqual(self.open_folds(), ["hint-2"])
        self.js("document.querySelector('.ours .diff').id = 'inside';"
                "location.hash = 'inside'")
        self.until("$('.ours').open")


class NewcomerTest(ReaderTest):
    def test_the_first_pages_lead_to_the_course_and_to_setting_up(self):
        for address in ("index.html", "lesson-window.html",
                        "lesson-moving-ball.html"):
            self.open(address)
            self.assertTrue(self.value(
                "$('main [href$=\"#get-the-course\"]') &&"
                " $('main [href^=manual-getting-started]')"), address)

    def test_the_download_is_the_course(self):
        self.base = server()
        for address in ("index.html", "manual-getting-started.html"):
            self.open(address)
            with urlopen(self.value("$('main [download]').href")) as reply:
                archive = zipfile.ZipFile(io.BytesIO(reply.read()))
        for name in ("course", "CMakeLists.txt", "lessons/course.json"):
            self.assertEqual(archive.read(f"paddleball/{name}"),
                             (ROOT / name).read_bytes())
        mode = archive.getinfo("paddleball/course").external_attr >> 16
        self.assertTrue(mode & 0o100)

    def test_an_exercise_gives_its_commands_above_its_hints(self):
        self.open("exercise-spawned-inside.html")
        self.watch_clipboard()
        self.find(".commands:has(+ #hint-1) .copy").click()
        self.assertEqual(self.until("window.copied").splitlines(), [
            f"./course {words} --exercise spawned-inside"
            for words in ("start 5", "run mine", "check")])

    def test_a_session_is_copied_without_its_prompt_or_its_output(self):
        self.open("lesson-cmake.html")
        self.watch_clipboard()
        self.find(".copy").click()
        self.assertEqual(self.until("window.copied"), "g++ workspace/*.cpp")

    def test_the_plans_link_what_they_name(self):
        self.open("teaching-plans.html")
        self.assertNotRegex(self.value(
            "$$('td').filter((cell) => cell.cellIndex || cell.closest('table')"
            ".rows[0].cells[0].textContent === 'Skip').flatMap((cell) =>"
            " [...cell.childNodes].filter((node) => !node.tagName)"
            ".map((node) => node.data)).join()"), r"\d|exercise")


class ApiTest(ReaderTest):
    def test_every_page_links_to_the_manual_and_to_a_lesson(self):
        pages = {path.name: path.read_text("utf-8")
                 for path in SITE.glob("*.html")}
        api = [name for name in pages if '<body class="api">' in pages[name]]
        self.assertGreater(len(api), 100)
        for name in api:
            self.assertRegex(pages[name], r'class="see">.*"manual-.*"lesson-')

    def test_an_argument_is_not_taken_for_a_method(self):
        self.open("classpaddleball_1_1_world.html")
        self.assertEqual(["Box", "Brick"], self.value(
            "$$('.memItemRight').filter((cell) => cell.textContent"
            ".startsWith('add_brick ')).flatMap((cell) =>"
            " [...cell.querySelectorAll('a')].map((a) => a.textContent))"
            ".filter((name) => name !== 'add_brick')"))

    def test_nor_is_a_variable_in_an_example(self):
        self.open("classpaddleball_1_1_world.html")
        after = self.value("$$('.fragment .hl_function')"
                           ".map((link) => link.nextSibling.textContent[0])")
        self.assertEqual({"("}, set(after))


class PhoneTest(ReaderTest):
    def setUp(self):
        super().setUp()
        self.emulate_phone(360, 740)

    def test_a_diagram_can_be_enlarged_to_its_full_size(self):
        self.open("lesson-paddle-overlap.html")
        picture = self.find("[src$='two-axes.svg']")
        self.find("span:has([src$='two-axes.svg']) + .enlarge").click()
        self.assertGreaterEqual(picture.rect["width"], 720)
        self.assertEqual(self.value("document.body.scrollWidth"), 360)
        self.find(".large + .enlarge").click()
        self.assertLess(picture.rect["width"], 360)

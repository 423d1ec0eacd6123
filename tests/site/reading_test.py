"""Folds, a newcomer's way in, the API's links, and reading on a phone."""

import io
import zipfile
from urllib.request import urlopen

from browser import OUTLINE, SITE, every_browser, server
from curriculum.places import ROOT
from reader import ReaderTest
from selenium.webdriver import ActionChains, Keys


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


class SweepNumbersTest(ReaderTest):
    def said(self):
        return " ".join(self.find(".sweep").text.replace("\n", " ").split())

    @every_browser
    def test_the_round_pictures_open_on_their_pages_sums(self):
        for slug, handle, figures in [
                ("any-normal", "The ball", ["(0.6, 0.8)", "(288, 84)"]),
                ("round-pegs", "The peg", ["(−24, 100)", "9,552", "40,320,000",
                                           "0.263 s", "(−0.75, 0.66)"]),
                ("parabola", "The throw", ["415", "377.5", "370",
                                           "(300, −600)"])]:
            self.open(f"lesson-{slug}.html")
            self.until("$('.sweep dl').textContent")
            opening = self.said()
            for figure in figures:
                self.assertIn(figure, opening)
                self.assertIn(figure, OUTLINE.lesson_named(slug).text())
            self.find(f'[aria-label="{handle}"]').send_keys(Keys.RIGHT * 9)
            self.assertNotIn(figures[-1], self.said())
            self.find(".sweep [name=reset]").click()
            self.assertEqual(opening, self.said())

    def numbers_after(self, handle, keys):
        self.find(f'[aria-label="{handle}"]').send_keys(keys)
        return [[float(each.replace(",", "").replace("−", "-"))
                 for each in cell.strip("()").split(", ")] for cell in
                self.value("$$('.sweep dd').map((dd) => dd.textContent)")]

    def test_their_sums_follow_from_the_numbers_that_they_show(self):
        self.open("lesson-round-pegs.html")
        for right, down in (7, 3), (-23, 11), (4, -9):
            ActionChains(self.driver).drag_and_drop_by_offset(
                self.find('[aria-label="The peg"]'), right, down).perform()
            (x, y), (vx, vy), *sums = self.numbers_after("The move", Keys.LEFT)
            a, b, c = vx**2 + vy**2, x * vx + y * vy, x**2 + y**2 - 32**2
            self.assertEqual([[a], [b], [c], [b * b - a * c]], sums)
        self.open("lesson-any-normal.html")
        for keys in Keys.LEFT, Keys.UP * 3:
            v, n, [into], after = self.numbers_after("The normal", keys)
            self.assertAlmostEqual(v[0] * n[0] + v[1] * n[1], into)
            self.assertAlmostEqual(v[0] - 2 * into * n[0], after[0], delta=0.5)

    def test_a_finger_drags_the_peg_but_not_out_of_sight(self):
        self.emulate_phone(360)
        self.open("lesson-round-pegs.html")
        self.until("$('.sweep dl').textContent")
        peg = self.find('[aria-label="The peg"]')
        self.touch("Start", peg)
        self.touch("Move", peg, right=170)
        self.touch("End")
        self.until("$('.sweep figcaption').innerText.includes('passes wide')")
        self.assertIn("(−112, 100)", self.said())

    @every_browser
    def test_it_can_be_set_to_the_worked_example_and_reset(self):
        for slug, figures in {
            "ray-cast": ["(20, 130)", "(40, 470)", "22 to 38", "252 to 348",
                         "0.26"],
            "swept-box": ["247", "−470", "14 to 46", "244 to 356", "0.115"],
        }.items():
            self.open(f"lesson-{slug}.html")
            self.until("$('.sweep dl').textContent.includes('(150, 345)')")
            opening = self.said()
            self.find(".sweep [name=example]").click()
            page = OUTLINE.lesson_named(slug).text().replace("to y = ", "to ")
            for figure in figures:
                self.assertIn(figure, self.said())
                self.assertIn(figure, page)
            self.assertIn(f"enters at {figures[-1]}", self.said())
            self.find(".sweep [name=reset]").click()
            self.assertEqual(self.said(), opening)

"""A page prints as a handout. These read the text of Chromium's PDF."""

import base64
import subprocess

from browser import OUTLINE, server
from reader import ReaderTest

CONTROLS = ("Copy", "Run here", "Run ours here", "Run mine", "Enlarge",
            "Always show", "Print it", "Write it in the workbench", "Hint 1",
            "Show our", "Answer", "Full screen", "Whole files", "Search",
            "The worked example", "Skip to the page", "Close-up", "Replay")
ANSWER = "inline bool overlaps"  # of lesson 5


class PrintTest(ReaderTest):
    def paper(self):
        pdf = self.driver.execute_cdp_cmd("Page.printToPDF", {})["data"]
        self.lines = subprocess.check_output(
            ["pdftotext", "-raw", "-", "-"],
            input=base64.b64decode(pdf)).decode().splitlines()
        return " ".join(" ".join(self.lines).split())

    def test_each_kind_of_page_has_its_title_and_no_controls(self):
        for address in ("lesson-swept-box.html", "lesson-round-pegs.html",
                        "lesson-cmake.html", "exercise-spawned-inside.html",
                        "manual-maths.html", "teaching-plans.html",
                        "structpaddleball_1_1_box.html", "index.html"):
            with self.subTest(address):
                self.open(address)
                paper = self.paper()
                self.assertIn(self.value(
                    "$$('h1').find((h) => h.checkVisibility()).textContent"
                ).strip(), paper[:200])
                self.assertEqual([], [
                    line for line in self.lines
                    if line.strip("▸▶ ").startswith(CONTROLS)
                    and len(line) < 30])

    def test_no_heading_is_left_with_nothing_under_it(self):
        emulate = "Emulation.setEmulatedMedia"
        self.driver.execute_cdp_cmd(emulate, {"media": "print"})
        self.addCleanup(self.driver.execute_cdp_cmd, emulate, {"media": ""})
        for page in OUTLINE.course[::4]:
            self.open(page.address)
            self.assertNotRegex(self.value(
                "$$('.textblock > *').filter((part) => part.offsetHeight)"
                ".map((part) => part.tagName).join()"), "H2,H2|H2$", page)

    def test_an_answer_is_printed_only_if_it_is_asked_for_on_that_page(self):
        self.base = server()
        self.open("lesson-paddle-overlap.html")
        self.addCleanup(self.js, "localStorage.clear()")
        self.assertNotIn(ANSWER, self.paper())
        self.find(".ours summary").click()
        self.assertIn(ANSWER, self.paper())
        self.find(".always input").click()
        self.assertNotIn(ANSWER, self.paper())
        self.driver.refresh()
        self.assertTrue(self.find(".ours .added").is_displayed())
        self.assertNotIn(ANSWER, self.paper())
        self.find(".on-paper input").click()
        self.assertIn(ANSWER, self.paper())

    def test_compare_names_its_two_lessons(self):
        self.open("compare.html#4..5")
        self.until("$('.comparison').dataset.pair")
        self.assertRegex(self.paper(), rf"^4\. .*5\. .*{ANSWER}")

"""No page is cut off on a phone, and each makes sense to a screen reader."""

import re

from selenium.webdriver import Keys

from browser import OUTLINE, SITE, server
from reader import ReaderTest
from website.settings import ASSETS

AXE = (ASSETS / "node_modules/axe-core/axe.min.js").read_text("utf-8")
ONE_OF_EACH = [
    "index.html", "lesson-window.html", "lesson-swept-box.html",
    "lesson-round-pegs.html", "lesson-cmake.html",
    OUTLINE.exercises[0].address, "manual-flags-and-keys.html",
    "errors.html", "teaching-plans.html", "compare.html#10..11",
    "file-tools-course.html", "file-scenes-pong-json.html", "api.html",
    "annotated.html", "files.html", "group__physics.html",
    "structpaddleball_1_1_ball.html", "box_8hpp.html", "box_8hpp_source.html"]
PAGE = re.compile(r'(?s)<body class="(.*?)">.*?<main id="main">(.*)</main>')
# A page with no script of its own is put in place of the last, which is much
# quicker than opening it.
SWAP = """
    // What follows the reader down the page would look for the old headings.
    addEventListener("scroll", (event) => event.stopPropagation(), true);
    const main = document.querySelector("main");
    [document.body.className, main.innerHTML] = arguments;
    Paddleball.enhance(main);"""
UNFOLD = """
    for (const fold of document.querySelectorAll("main details")) {
      fold.open = true;
    }
    Paddleball.fitToWidth(document);"""
# Only code may be scrolled to.
CUT_OFF = """[
    ...document.documentElement.scrollWidth > 360 ? ["the page"] : [],
    ...$$("main :not(pre, pre *, svg *, .fragment, .fragment *)")
      .filter((part) => part.scrollWidth > part.clientWidth + 1 &&
        part.clientWidth > 1 && !part.closest("[aria-hidden], .far") &&
        getComputedStyle(part).overflowX !== "visible")
      .map((part) => `${part.tagName}.${part.className}`),
    ...$$(".listing .copy").filter((button) => {
      const [a, b] = [button, button.previousElementSibling]
        .map((part) => part.getBoundingClientRect());
      return a.bottom > b.top && a.top < b.bottom - 10 && a.left < b.right;
    }).map(() => "Copy covers some code")]"""


class PhoneTest(ReaderTest):
    maxDiff = None

    def setUp(self):
        super().setUp()
        self.emulate_phone(360, 740)

    def test_no_page_is_cut_off(self):
        faults = {}
        self.open("api.html")
        for path in sorted(SITE.glob("*.html")):
            kind, main = PAGE.search(path.read_text("utf-8")).groups()
            if "<script" in main or kind == "index":
                self.open(path.name)
            else:
                self.js(SWAP, kind, main)
            self.js(UNFOLD)
            if found := self.value(CUT_OFF):
                faults[path.name] = " ".join(sorted(set(found)))
        self.assertEqual({}, faults)

    def test_a_wide_table_is_stacked_only_while_it_must_be(self):
        self.open("lesson-cmake.html")
        self.until("$('.stacked [data-column=Means]')")
        self.emulate_phone(1200, 740)
        self.until("!$('.stacked')")

    def test_a_flag_is_never_broken_at_its_hyphens(self):
        for address in "manual-flags-and-keys.html", "lesson-debugging.html":
            self.open(address)
            self.assertEqual([], self.value("""$$("main code, main code *")
              .flatMap((part) => [...part.childNodes]).flatMap((node) =>
                [...node.data?.matchAll(/(?<!\\S)--?[a-z][\\w-]*/gi) ?? []]
                .filter(({ 0: flag, index }) => {
                  const range = new Range();
                  range.setStart(node, index);
                  range.setEnd(node, index + flag.length);
                  return range.getClientRects().length > 1;
                }).map(String))"""))


class ScreenReaderTest(ReaderTest):
    maxDiff = None

    def violations(self):
        self.js(AXE)
        return self.driver.execute_async_script("""
            axe.run({ resultTypes: ["violations"], preload: false })
              .then(({ violations }) => arguments[0](violations.map(
                ({ id, nodes }) => `${id}: ${nodes.length}, such as ` +
                  `${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`
              )));""")

    def spoken(self):
        nodes = self.driver.execute_cdp_cmd("Accessibility.getFullAXTree", {})
        return "".join(node["name"]["value"] for node in nodes["nodes"]
                       if node.get("role", {}).get("value") == "StaticText")

    def test_axe_finds_nothing_in_any_kind_of_page(self):
        self.driver.set_script_timeout(300)
        for at, address in enumerate(ONE_OF_EACH):
            with self.subTest(address):
                self.open(address)
                if at % 2:
                    self.js("document.documentElement.className = 'dark-mode'")
                self.js("document.querySelector('.ours summary')?.click()")
                self.frames_pass()
                self.assertEqual([], self.violations())

    def test_nor_in_the_search(self):
        self.open("annotated.html")
        self.press("/ball")
        self.until("$('.finder li')")
        self.assertEqual([], self.violations())

    def test_nor_in_the_workbench(self):
        self.base = server()
        self.open("workbench.html#paddles")
        self.until("$('.cm-content')")
        self.assertEqual([], self.violations())

    def test_compare_reads_what_is_shown_and_says_what_it_is(self):
        self.open("compare.html#8..9")
        self.until("$('.comparison').dataset.pair")
        spoken = self.spoken()
        for words in "Old lines:", "New lines:", "Lines added: ":
            self.assertIn(words, spoken)
        self.assertNotIn("bounce_off_walls", spoken)
        self.assertEqual(1, spoken.count("// in units per second"))
        self.find("[name=whole]").click()
        self.assertIn("bounce_off_walls", self.spoken())

    def test_the_skip_link_leads_past_the_side_bar(self):
        self.open("lesson-paddles.html")
        self.press(Keys.TAB + Keys.ENTER + Keys.TAB)
        self.assertTrue(self.value("document.activeElement.closest('main')"))

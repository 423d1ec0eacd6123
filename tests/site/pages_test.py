"""Reading the site: its pages, side bar, theme and copy buttons."""

from browser import OUTLINE, BrowserTest, server


class PagesTest(BrowserTest):
    def test_a_phone_has_the_side_bar_in_a_menu(self):
        self.emulate_phone()
        self.open("api.html")
        self.find(".menu").click()
        self.assertTrue(self.find(".side-bar").is_displayed())

    def test_the_front_page_plays_and_leads_to_lesson_1(self):
        self.base = server()
        self.open("index.html")
        start = self.until("game?.trace.x")
        self.until(f"game.trace.x !== {start}")
        self.assertEqual(self.value("document.activeElement.tagName"), "BODY")
        self.find(".hero .primary").click()
        self.until("$('h1')?.textContent.startsWith('1. ')")

    def test_the_side_bar_and_the_pager_keep_the_order(self):
        self.open("lesson-paddles.html")
        links = self.value(
            "$$('.side-bar a').map(a => a.getAttribute('href'))")
        listed = OUTLINE.course + OUTLINE.manual + OUTLINE.teaching
        self.assertEqual(links[:len(listed) + 1],
                         [page.address for page in listed] + ["api.html"])
        self.assertEqual(
            self.value("$$('.pager a').map(a => a.getAttribute('href'))"),
            ["lesson-ball-radius.html", "lesson-paddle-overlap.html"])

    def test_a_link_unfolds_the_source_and_a_button_copies_it(self):
        self.open("lesson-paddles.html#source-game-cpp")
        self.js("navigator.clipboard.writeText = async (text) => {"
                " window.copied = text; }")
        self.find("#source-game-cpp .copy").click()
        self.assertEqual(self.until("window.copied"),
                         OUTLINE.lesson_named("paddles").source()["game.cpp"]
                         .decode())

    def test_a_solution_stays_hidden_until_it_is_asked_for(self):
        self.open(OUTLINE.exercises[0].address)
        shown = "$('#solution .added').checkVisibility()"
        self.assertFalse(self.value(shown))
        self.find("#solution summary").click()
        self.assertTrue(self.value(shown))

    def test_the_theme_is_kept_but_paper_is_always_light(self):
        self.base = server()
        colour = "getComputedStyle(document.body).backgroundColor"
        self.open("api.html")
        light = self.value(colour)
        self.addCleanup(self.js, "localStorage.clear()")
        self.find(".theme").click()
        self.open("compare.html")
        self.assertNotEqual(self.value(colour), light)
        emulate = "Emulation.setEmulatedMedia"
        self.driver.execute_cdp_cmd(emulate, {"media": "print"})
        self.addCleanup(self.driver.execute_cdp_cmd, emulate, {"media": ""})
        self.assertEqual(self.value(colour), light)

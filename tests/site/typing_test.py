"""The editor helps whoever is typing, and leaves the keyboard with them."""

from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.keys import Keys

from at_the_bench import BenchTest, ours
from browser import every_browser

OFFERS = "$$('.cm-tooltip-autocomplete li').map((row) => row.innerText)"


class TypingTest(BenchTest):
    def offers(self):
        return " ".join(self.until(f"{OFFERS}[0] && {OFFERS}"))

    def has_keys(self, selector):
        self.until(f"document.activeElement.closest('{selector}')")

    @every_browser
    def test_names_are_offered_and_taken_by_keyboard(self):
        self.enter("wall-bounce")
        self.type_at("game.cpp", 14, Keys.ENTER + "canvas.")
        self.assertRegex(self.offers(), r"ball\(Vec2 position, .*\)\s+\w+ ")
        self.keys("sco")
        self.until(f"{OFFERS}[0]?.startsWith('score')")
        self.keys(Keys.TAB, "(ball.v")
        self.until(f"{OFFERS}[0]?.includes('in units per second')")
        self.keys(Keys.DOWN, Keys.ENTER, ", pb::")
        self.assertNotIn("World", self.offers())  # It is not theirs yet.
        self.assertIn("\n    canvas.score(ball.velocity, pb::\n",
                      self.files()["game.cpp"])
        self.assertEqual([], [each for each in self.requests()
                              if "compiler" in each])

    def test_a_name_is_explained_under_the_pointer_or_the_cursor(self):
        self.enter("wall-bounce")
        word = self.until("$$('.cm-line span').find("
                          "(span) => span.textContent === 'Canvas')")
        ActionChains(self.driver).move_to_element(word).perform()
        self.assertIn("canvas", self.until("$('.card a')?.href"))
        self.type_at("game.cpp", 14, Keys.LEFT * 4)
        self.keys(Keys.F1)
        self.until("$('.card')?.innerText.includes('double Ball::radius')")

    def test_lesson_1_comes_out_as_it_is_printed(self):
        self.enter("moving-ball")
        self.press("Run", ".actions")
        self.assertIn("Nothing is typed yet", self.report())
        for name, text in ours(1).items():
            self.type_at(name, 1, "")
            self.keys("a", holding=[Keys.CONTROL])
            self.keys(text)
        self.assertEqual(ours(1), self.files())
        self.type_at("game.cpp", 1, "\npb::Vec")
        self.offers()
        self.keys(Keys.ENTER)
        self.assertIn("\npb::Vec\n", self.files()["game.cpp"])

    def test_the_game_takes_the_keys_only_from_someone_who_is_waiting(self):
        self.enter("wall-bounce")
        self.type_at("game.cpp", 1, " // a")
        ActionChains(self.driver).key_down(Keys.CONTROL).send_keys(
            Keys.ENTER).key_up(Keys.CONTROL).send_keys("b").perform()
        self.until("$('.player canvas')")
        self.keys("c")
        self.assertIn("// abc\n", self.files()["game.cpp"])
        self.keys(Keys.ENTER, holding=[Keys.CONTROL])
        self.has_keys("canvas")

        self.keys(Keys.F6)
        self.has_keys("[data-pane=text]")
        self.value("$('.lesson').scrollTop = 500")
        self.keys(Keys.F6, "d", Keys.F6)
        self.assertIn("// abcd\n", self.files()["game.cpp"])
        self.until("$('.player.playing')")
        self.keys(",", holding=[Keys.CONTROL])
        self.assertEqual(500, self.value("$('.lesson').scrollTop"))

    def test_ctrl_s_is_caught_on_any_layout(self):
        self.enter("wall-bounce")
        for key, code, is_caught in [("S", "KeyS", True), ("ы", "KeyS", True),
                                     ("s", "Semicolon", True),
                                     ("o", "KeyS", False)]:
            self.assertEqual(is_caught, self.js(
                "return !document.body.dispatchEvent(new KeyboardEvent("
                "'keydown', {...arguments[0], ctrlKey: true, bubbles: true,"
                " cancelable: true}))", {"key": key, "code": code}), key)

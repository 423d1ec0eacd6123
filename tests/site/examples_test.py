"""The example games on their page, by mouse and by finger."""

from selenium.webdriver import ActionChains

from browser import every_browser
from playing import OUT_OF_VIEW, STAGE_HEIGHT, PlayingTest


class ExamplesTest(PlayingTest):
    def begin(self, name):
        self.open("manual-games.html")
        self.start(f"[data-lesson=example-{name}] .start")
        self.until("$('.playing')")

    def offset(self, x, y):
        """From the middle of the canvas to this place on the court."""
        size = self.canvas().size
        scale = min(size["height"] / STAGE_HEIGHT, size["width"] / 880)
        return round((x - 400) * scale), round((y - 300) * scale)

    def finger(self, kind, x, y):
        self.touch(kind, self.canvas(), *self.offset(x, y))

    @every_browser
    def test_a_click_breaks_the_rack(self):
        self.begin("pool")
        ActionChains(self.driver).move_to_element_with_offset(
            self.canvas(), *self.offset(600, 300)).click().perform()
        self.until("game.trace.shots === 1 && game.trace.x > 400")

    def test_a_finger_aims_at_leisure_and_shoots_as_it_lifts(self):
        self.emulate_phone(360, 800)
        self.begin("pool")
        self.assertEqual(self.value(OUT_OF_VIEW), [])
        scrolled = self.value("scrollY")
        self.finger("Start", 400, 450)
        for y in (350, 250, 150):
            self.finger("Move", 230, y)
        self.frames_pass()
        self.assertEqual(self.value("[game.trace.shots, scrollY]"),
                         [0, scrolled])
        self.touch("End")
        self.until("game.trace.shots === 1 && game.trace.y !== 300")
        self.assertAlmostEqual(self.value("game.trace.x"), 230, delta=20)

    def test_a_finger_moves_the_chute_and_drops_a_ball(self):
        self.emulate_phone(360, 800)
        self.begin("pachinko")
        self.finger("Start", 400, 300)
        self.finger("Move", 650, 300)
        self.until("game.trace.x > 640 && game.trace.balls === 15")
        self.touch("End")
        self.until("game.trace.balls === 14")

    def test_a_finger_chooses_an_opponent_and_strikes_the_puck(self):
        self.emulate_phone(360, 800)
        self.begin("air-hockey")
        self.finger("Start", 400, 330)
        self.touch("End")
        self.until("game.trace.x < 300")
        self.value("game.exports.slow(4)")
        self.finger("Start", 130, 300)
        self.finger("Move", *self.value("[game.trace.x, game.trace.y]"))
        self.until("game.trace.vx > 100")
        self.touch("End")

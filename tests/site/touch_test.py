"""The players on a phone, which only Chromium can pretend to be."""

import time

from playing import OUT_OF_VIEW, PlayingTest


class TouchTest(PlayingTest):
    def setUp(self):
        super().setUp()
        self.emulate_phone(360, 800)

    def tap(self, element, **offset):
        """It is quick by the events' own clock, however busy the machine."""
        now = time.time()
        self.touch("Start", element, timestamp=now, **offset)
        self.touch("End", timestamp=now + 0.05)

    def play(self, slug):
        self.open(f"lesson-{slug}.html")
        self.tap(self.find(".start"))
        self.until("$('.playing.touch')")

    def test_a_player_fits_either_way_up(self):
        for size in ((360, 800), (800, 360)):
            self.emulate_phone(*size)
            for slug in ("pong", "power-ups"):
                with self.subTest(slug, size=size):
                    self.play(slug)
                    self.assertEqual(self.value(OUT_OF_VIEW), [])
                    self.assertGreater(self.canvas().size["height"], 240)

    def test_a_tap_on_the_front_page_brings_the_buttons_into_view(self):
        self.emulate_phone(360, 740)
        self.open("index.html")
        self.until("game?.trace.x")
        self.assertNotEqual(self.value(OUT_OF_VIEW), [])
        self.tap(self.driver.find_element("css selector", ".player canvas"),
                 down=-60)
        self.until("$('.playing')")
        self.assertEqual(self.value(OUT_OF_VIEW), [])

    def test_a_finger_holds_a_paddle_button(self):
        self.play("paddles")
        self.touch("Start", self.find(".pads [value=right-up]"))
        self.until("game.trace.right_y < 270")
        self.touch("End")
        self.frames_pass()
        stopped = self.value("game.trace.right_y")
        self.touch("Start", self.find(".pads [value=right-down]"))
        self.until(f"game.trace.right_y > {stopped}")
        self.touch("End")

    def test_a_finger_drags_a_paddle_and_not_the_page(self):
        self.play("paddles")
        scrolled = self.value("scrollY")
        self.touch("Start", self.canvas(), right=120)
        for units in (-50, -100, -150):
            self.touch("Move", self.canvas(), right=120,
                       down=self.below_the_middle(units))
        self.until("Math.abs(game.trace.right_y - 150) < 10")
        self.touch("End")
        self.assertEqual(self.value("[game.trace.left_y, scrollY]"),
                         [300, scrolled])

    def test_a_drag_aims_a_held_ball_and_a_tap_serves_it(self):
        self.play("power-ups")
        self.touch("Start", self.canvas())
        self.touch("Move", self.canvas(), right=80)
        self.until("game.trace.paddle_x > 550")
        self.touch("End")
        self.frames_pass()
        self.assertEqual(self.value("game.trace.vy"), 0)
        self.tap(self.canvas())
        self.until("game.trace.vy !== 0")

    def test_a_drag_moves_a_player_of_volleyball_and_not_the_page(self):
        self.play("volleyball")
        self.assertEqual(self.value(OUT_OF_VIEW), [])
        self.tap(self.find(".pads [value=serve]"))
        self.until("game.trace.y > 210")
        self.touch("Start", self.canvas(), right=-80)
        scrolled = self.value("scrollY")
        self.touch("Move", self.canvas(), right=-150, down=40)
        self.touch("End")
        self.until("game.trace.right_score === 1")  # Blue left its serve.
        self.assertEqual(self.value("scrollY"), scrolled)

    def test_a_tap_chooses_a_row_of_the_menu(self):
        self.play("pong")
        self.tap(self.canvas(), down=self.below_the_middle(118))
        self.assert_two_players()

    def test_a_paused_game_lets_a_swipe_scroll_and_a_tap_play(self):
        self.play("power-ups")
        self.tap(self.find(".toolbar [value=pause]"))
        self.until("!$('.playing')")
        self.assertEqual(self.hint(), '"Tap to play"')
        self.tap(self.find(".player canvas"))
        self.assert_plays_on()
        self.assertEqual(self.value("game.trace.vy"), 0)  # It did not serve.

        self.tap(self.find(".toolbar [value=pause]"))
        self.until("!$('.playing')")
        for selector in (".player canvas", ".pads [value=left]"):
            part = self.find(selector)
            scrolled = self.value("scrollY")
            self.touch("Start", part)
            for down in (-30, -60, -90):
                self.touch("Move", part, down=down)
            self.touch("End")
            self.until(f"scrollY > {scrolled}")
            self.assert_stays_paused()

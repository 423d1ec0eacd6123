"""Playing the lessons in the page."""

import subprocess

from selenium.webdriver import ActionChains, Keys

from curriculum.places import build as build_folder
from browser import OUTLINE, every_browser
from judge.web.toolchain import compile_modules
from playing import PlayingTest
from website.media import as_script

COLOURS = """new Set(new Uint32Array($('canvas').getContext('2d').getImageData(
    0, 0, $('canvas').width, $('canvas').height).data.buffer)).size"""


class PlayersTest(PlayingTest):
    def test_every_page_loads_cleanly_and_its_ball_moves(self):
        for page in OUTLINE.course:
            lesson = page.lesson
            with self.subTest(lesson.slug):
                self.open(page.address)
                self.assertEqual(self.value("$('h1').textContent"),
                                 page.title)
                self.assertNotIn(f"play/{lesson.slug}.js", self.requests())
                if not lesson.is_played:
                    continue
                self.start()
                # Some games have no ball until one is fired.
                y = self.until("(game.tap('serve'), game.trace.y)")
                self.until("(game.tap('serve'), game.status.frame > 1 &&"
                           f" Math.abs(game.trace.y - {y}) > 0)")
                self.assertIn(f"play/{lesson.slug}.js", self.requests())

    @every_browser
    def test_a_key_moves_a_paddle_only_after_a_click(self):
        self.play("paddles")
        self.until(f"{COLOURS} > 3")
        self.find("h1").click()
        self.find("canvas")
        self.assertTrue(self.value("game.status.paused"))
        self.press("w.")
        self.frames_pass()
        self.assertEqual(self.value("game.trace.left_y"), 300)

        self.find("canvas").click()
        scrolled = self.value("scrollY")
        self.press("w" + Keys.DOWN)
        self.until("game.trace.left_y < 300 && game.trace.right_y > 300")
        self.assertEqual(self.value("scrollY"), scrolled)

    @every_browser
    def test_escape_and_tab_give_the_keys_back(self):
        self.play("paddles")
        for key in (Keys.ESCAPE, Keys.TAB):
            self.find("canvas").click()
            self.press(key)
            self.assertIsNone(self.value("$('canvas:focus')"))

    @every_browser
    def test_the_lecture_controls_work_by_key_and_by_button(self):
        self.play("paddles")
        self.press("pr...,")
        self.assertEqual(self.value("game.status.frame"), 2)
        for job, expected in [
                ("step", "frame === 3"), ("back", "frame === 2"),
                ("restart", "frame === 0"), ("slow", "slowdown === 4"),
                ("overlay", "overlay"), ("mute", "muted"),
                ("pause", "frame > 0")]:
            self.find(f".toolbar [value={job}]").click()
            self.until(f"game.status.{expected}")

    @every_browser
    def test_stepping_back_and_forward_retraces_the_steering(self):
        self.play("paddles")
        self.press("prw.w.w.")
        steered = self.value("game.trace")
        self.assertLess(steered["left_y"], 300)
        for job in 3 * ["back"] + 3 * ["step"]:
            self.find(f".toolbar [value={job}]").click()
        self.assertEqual(self.value("game.trace"), steered)

    @every_browser
    def test_a_click_chooses_a_row_of_the_menu(self):
        self.play("pong")
        ActionChains(self.driver).move_to_element_with_offset(
            self.canvas(), 0, self.below_the_middle(118)).click().perform()
        self.assert_two_players()

    @every_browser
    def test_a_flick_past_the_edge_takes_the_paddle_to_the_wall(self):
        self.play("power-ups")
        canvas = self.canvas()
        flick = ActionChains(self.driver, duration=0)
        flick.move_to_element(canvas).move_by_offset(
            canvas.size["width"] // 2 + 20, 0).perform()
        self.until("game.trace.paddle_x > 700")

    def test_a_gamepad_moves_a_paddle(self):
        self.play("paddles")
        self.js("navigator.getGamepads = () =>"
                " [null, {axes: [0, 0.9], buttons: []}]")
        self.until("game.trace.left_y > 300 && game.trace.right_y === 300")

    def test_a_hit_is_heard(self):
        self.open("lesson-sound.html")
        self.js("""
            document.querySelector('.player').dataset.flags =
                '--ball 100,300,-470,0';
            const start = AudioBufferSourceNode.prototype.start;
            AudioBufferSourceNode.prototype.start = function () {
                start.call(this);
                window.voice = this;
            };""")
        self.start()
        self.until("window.voice?.context.state === 'running'")
        self.assertGreater(
            self.value("Math.max(...voice.buffer.getChannelData(0))"), 0.05)

    @every_browser
    def test_a_command_runs_here_with_its_flags(self):
        self.open("lesson-paddle-overlap.html")
        self.find(".run[data-lesson=paddles][data-flags*=paused]").click()
        self.until("game?.trace.x === 100 && game.trace.vx === -300")

    def test_a_download_that_failed_can_be_tried_again(self):
        for button, done in ((".start", "game"), (".replay", "$('.live')")):
            self.open("api.html")
            self.open("lesson-substeps.html")
            self.js("""
                window.load = Paddleball.load;
                Paddleball.load = () => Promise.reject(new Error('lost'));""")
            self.find(button).click()
            figure = f"$('{button}').closest('figure')"
            self.until(f"(window.tried = {figure}).querySelector('.notice')")
            self.js("Paddleball.load = load")
            self.find(button).click()
            self.until(f"{done} && !tried.querySelector('.notice')")

    def test_a_bad_flag_is_named_on_the_page(self):
        self.open("lesson-paddles.html")
        for flags, complaint in (("--fps", "--fps needs a number"),
                                 ("--fast", "is not a flag")):
            self.value(f"$('.player').dataset.flags = '{flags}'")
            self.find(".start").click()
            self.until(f"$('.notice')?.textContent.includes('{complaint}')")

    @every_browser
    def test_the_seeded_game_has_the_same_hash_as_natively(self):
        native = subprocess.run([build_folder() / "bin/test-physics-hash"],
                                capture_output=True, text=True).stdout
        self.assertRegex(native, r"^([0-9a-f]{16}\n){3}$")
        folder = build_folder() / "docs/wasm"
        compile_modules(["seeded-game"], folder, "cmake")
        self.open("api.html")
        self.js(as_script("hash", folder / "bin/seeded-game.wasm"))
        self.assertEqual(native, self.js("""
            return Paddleball.Module.load('hash').then((module) => {
                try { module.exports._start(); } catch { /* It has exited. */ }
                return module.printed;
            });"""))

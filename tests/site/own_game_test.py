"""From a blank game to a page that plays, and a link to send."""

import base64
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from selenium.webdriver.common.keys import Keys

from at_the_bench import BenchTest, ours, unzipped
from browser import every_browser
from curriculum.own_game import own_game
from curriculum.places import ROOT
from curriculum.sources import as_text

BLANK = as_text(own_game().source())
TITLE = "Zoë's </title><b>golf</b> {{game}}"
FIRST_LINK = (ROOT / "tests/site/fixtures/link-v1.txt").read_text().strip()
HIDDEN_PARTS = """$$('canvas, .player button').filter((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
}).length"""


class OwnGameTest(BenchTest):
    def setUp(self):
        super().setUp()
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def answer(self, text):
        self.until("$('dialog.naming').open")
        self.js("document.querySelector('.naming input').value = arguments[0]",
                text)
        self.keys(Keys.ENTER)

    def new_game(self, name, from_the_editor=False):
        self.press("New game")
        if from_the_editor:
            self.find(".naming .option input").click()
        self.answer(name)
        self.until("$('.bench').bench.task.isGame")

    def share(self):
        self.js("""HTMLAnchorElement.prototype.click = async function () {
            const reader = new FileReader();
            reader.onload = () => { window.saved = reader.result; };
            reader.readAsDataURL(await (await fetch(this.href)).blob());
        }""")
        self.press("Share", ".keeping")
        self.answer(TITLE)
        return base64.b64decode(self.until("window.saved").partition(",")[2])

    def open_page(self, content):
        self.assertLess(len(content), 400_000)
        (self.folder / "game.html").write_bytes(content)
        self.requests()
        self.base = self.folder.as_uri() + "/"
        self.open("game.html")
        self.until("!$('.begin').hidden")
        self.assertEqual([TITLE, TITLE], self.value(
            "[document.title, $('h1').textContent]"))

    def tap(self, selector):
        now = time.time()
        self.touch("Start", self.find(selector), timestamp=now)
        self.touch("End", timestamp=now + 0.05)

    @every_browser
    def test_a_blank_game_becomes_a_page_that_plays(self):
        self.enter("paddles")
        self.new_game("Moon Golf")
        self.assertEqual(BLANK, self.files())
        self.assertIn("7 passed, 0 failed", self.check())
        page = self.share()
        self.assertIn("needs nothing else", self.report())
        self.open_page(page)
        self.find(".begin").click()
        self.until("$('.playing')")
        self.keys(" ")
        self.until("game.trace.y < 400")
        self.assertLessEqual(set(self.requests()), {"game.html"})

    def test_the_terminal_s_page_plays_by_touch_either_way_up(self):
        for words in (["new", "golf"],
                      ["share", "made.html", "--game", "--title", TITLE]):
            subprocess.run(
                [sys.executable, ROOT / "tools/course", *words], check=True,
                cwd=self.folder, capture_output=True,
                env={**os.environ, "PADDLEBALL_WORKSPACE": self.folder / "w"})
        for size in ((360, 700), (780, 350)):
            self.emulate_phone(*size)
            self.open_page((self.folder / "made.html").read_bytes())
            self.js("""const { start } = AudioBufferSourceNode.prototype;
                AudioBufferSourceNode.prototype.start = function () {
                    window.beeped = true; start.call(this); }""")
            self.tap(".begin")
            self.until("$('.playing.touch')")
            self.assertEqual(0, self.value(HIDDEN_PARTS))
            self.tap("canvas")
            self.until("game.trace.y < 400 && window.beeped")
            self.touch("Start", self.find("canvas"))
            self.touch("Move", self.find("canvas"), right=-100)
            self.until("game.trace.paddle_x < 300")
            self.touch("End")

    def test_a_game_from_a_lesson_has_its_flaw_noted_and_is_carried(self):
        self.enter("speed-gain")
        self.upload(ours(9))
        self.new_game("pong", from_the_editor=True)
        self.assertIn("note no ball tunnels", self.check())
        self.press("Watch it")
        self.until("game?.status.paused && game.status.fps === 30")
        packed = self.download()
        self.assertEqual(ours(9)["game.cpp"].encode(),
                         unzipped(packed)["games/pong/game.cpp"])
        self.forget()
        self.enter("paddles")
        self.assertIn("It had your own “Pong”.",
                      self.upload({"work.zip": packed}))
        self.value("$('.side-bar [href=\"#games/pong\"]').click()")
        self.until("$('.bench').bench.task.isGame")
        self.assertEqual(ours(9), self.files())
        self.assertEqual({}, self.value(
            "$('.bench').bench.workspace.progress.passed"))

    @every_browser
    def test_a_link_is_kept_apart_until_it_is_taken(self):
        self.enter("push-out")
        self.type_at("game.cpp", 1, " // help")
        sent = self.files()
        self.find("[name=flags]").send_keys("--fps 30")
        self.press("Copy link")
        address = self.until("$('.address')?.value")
        self.type_at("game.cpp", 2, " // mine")
        mine = self.files()
        self.is_saved()

        self.open("api.html")
        self.enter(address.partition("#")[2])
        self.assertEqual((sent, "--fps 30", 0), (self.files(), *self.value(
            "[$('[name=flags]').value, $$('.stage *').length]")))
        self.press("Close", ".linked")
        self.until("$('.linked').hidden")
        self.assertEqual((mine, []), (self.files(), self.backups()))

        self.enter(address.partition("#")[2])
        self.press("Use in place of mine")
        self.assertEqual((sent, [mine]), (self.files(), self.backups()))

    def test_an_old_link_opens_as_text_and_a_cut_one_says_so(self):
        self.enter(FIRST_LINK)
        self.assertIn('<b>"ball"</b>', self.value("$('.editor').innerText"))
        self.open(f"workbench.html#{FIRST_LINK[:-9]}")
        self.until("$('.linked').hidden")
        self.assertIn("cut short", self.report())

    def test_a_capstone_s_page_is_beside_its_game(self):
        self.open("manual-capstone-pachinko.html")
        self.find(".to-workbench a").click()
        self.until("$('.bench')?.bench?.task.id === 'games/pachinko'")
        self.press("Hint")
        self.assertIn("A pin is a collider",
                      self.value("$('.lesson').innerText"))

"""Whatever a learner has asked the workbench for is where they can see it."""

from at_the_bench import SharedBenchTest, edited

MOVE = "ball.position += ball.velocity * dt;"
SCREENS = {"phone": (360, 640), "on its side": (740, 360),
           "tablet": (768, 1024)}


def doing(statement):
    source = edited(1, "game.cpp", MOVE, MOVE + statement)
    return {**source, "game.cpp": "#include <cstdio>\n" + source["game.cpp"]}


class InViewTest(SharedBenchTest):
    def assert_in_view(self, selector):
        """Neither its top nor its bottom is cut off, or covered."""
        self.until(f"""$$('{selector}').slice(0, 1).some((wanted) => {{
            const {{ x, width, top, bottom }} = wanted.getBoundingClientRect();
            return [top + 2, bottom - 2].every((y) =>
                wanted.contains(document.elementFromPoint(x + width / 3, y)));
            }})""")

    def tap(self, selector):
        self.find(selector).click()

    def test_on_a_small_screen(self):
        self.enter("wall-bounce")
        self.upload(doing('std::puts("x");'))
        for name, size in SCREENS.items():
            with self.subTest(name):
                self.emulate_phone(*size)
                self.enter("score")
                self.enter("wall-bounce")
                self.assert_in_view(".lesson h1")
                self.type_at("game.cpp", 1, " ")  # so that there is a wait
                self.tap("[name=check]")
                self.assert_in_view(".working")
                self.report()
                self.assert_in_view(".report .last")
                for button in ".watch button", "[name=run]":
                    self.tap(button)
                    self.until("$('.working').hidden")
                    self.assert_in_view(".player canvas")
                self.assertEqual(size[0], self.value(
                    "document.documentElement.scrollWidth"))

    def test_a_game_that_prints_is_seen_whole(self):
        self.enter("wall-bounce")
        self.upload(doing('std::puts("x");'))
        self.play()
        self.until("$('.printed').textContent.length > 99")
        for selector in ".player canvas", ".toolbar", ".printed":
            self.assert_in_view(selector)

    def test_so_is_what_an_endless_loop_prints(self):
        self.enter("wall-bounce")
        self.assertIn("| got here", self.check(doing(
            'std::puts("got here"); for (volatile bool on = true; on;) {}')))
        self.play()
        self.until("$('.printed').textContent.includes('got here')")

    def test_a_levels_error_is_shown_once(self):
        self.enter("next-level")
        self.upload({"bad.txt": "R?R"})
        self.play("--level bad.txt")
        self.until("$('.stage .failure')")
        self.assertEqual(1, self.find("[data-pane=game]").text.count(
            "bad.txt:1"))

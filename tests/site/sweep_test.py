"""The pictures to drag, and the sums that they show."""

from selenium.webdriver import ActionChains, Keys

from browser import OUTLINE, BrowserTest, every_browser


class SweepTest(BrowserTest):
    def verdict(self):
        return " ".join(self.until("$('.sweep figcaption').innerText").split())

    def drag(self, part, x, y):
        ActionChains(self.driver).drag_and_drop_by_offset(
            self.find(f"[data-part={part}]"), x, y).perform()

    # The ball moves 470 across from x = 150, and the box spans 350 to 490.
    def test_a_point_hits_the_box_and_a_ball_the_grown_box(self):
        for slug, grown in (("ray-cast", 0), ("swept-box", 24)):
            self.open(f"lesson-{slug}.html")
            self.assertIn(f"enters at {(200 - grown) / 470:.2f}",
                          self.verdict())
            self.assertIn("normal is (-1, 0)", self.verdict())
            self.assertEqual(self.value("$$('.grown').length"), bool(grown))

    def test_dragging_each_part_changes_the_answer(self):
        self.open("lesson-swept-box.html")
        self.verdict()
        self.drag("ball", 200, 0)
        self.assertIn("normal is (0, 1)", self.verdict())
        self.drag("tip", 0, 300)
        self.assertIn("No hit", self.verdict())
        self.drag("box", 100, 150)
        self.assertIn("Hit.", self.verdict())
        entry = self.verdict()
        self.find("[data-part=corner]").send_keys(Keys.RIGHT)
        self.assertNotEqual(self.verdict(), entry)

    def test_a_finger_drags_too(self):
        self.emulate_phone()
        self.open("lesson-ray-cast.html")
        self.verdict()
        ball = self.find("[data-part=ball]")
        self.touch("Start", ball)
        self.touch("Move", ball, right=110)
        self.touch("End")
        self.until("$('.sweep figcaption').innerText.includes('(0, 1)')")


class SweepNumbersTest(BrowserTest):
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

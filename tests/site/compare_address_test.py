"""Compare shows what its address says, or else says why not."""

from selenium.webdriver import Keys

from compare_test import Comparing


class AddressTest(Comparing):
    def test_an_address_gives_the_step_or_says_what_is_wrong(self):
        for address, pair, problem in [
                ("12", (11, 12), ""), ("12-13", (12, 13), ""),
                ("ray-cast", (11, 12), ""), ("", (1, 2), ""),
                ("12..99", (11, 12), "“99”"), ("12..", (11, 12), "“”"),
                ("1..2..3", (2, 3), "“1..2..3”"), ("%", (1, 2), "“%”"),
                ("3..4&size=9999", (3, 4), "")]:
            with self.subTest(address):
                self.open("api.html")
                self.open("compare.html#" + address)
                self.shows(*pair)
                said = self.value("$('.notice').textContent")
                self.assertIn(problem, said)
                self.assertEqual(bool(said), bool(problem))

    def test_the_arrows_keep_to_a_branch(self):
        self.open("compare.html#3..4")
        walked = self.js("""
            const { sources, views } = Paddleball;
            sources.lessons.push(
              { slug: "aside", title: "98. Aside", follows: "paddles" },
              { slug: "more", title: "99. More", follows: "aside" });
            const view = views.read("aside");
            return [views.shifted(view, -1), view, views.shifted(view, 1)]
              .map(views.write);""")
        self.assertEqual(walked, ["#ball-radius..paddles", "#paddles..aside",
                                  "#aside..more"])

    def test_one_arrow_undoes_the_other_at_a_branch(self):
        for pair, earlier in ((23, 46), (22, 23)), ((24, 47), (23, 46)):
            self.open("compare.html#%d..%d" % pair)
            self.shows(*pair)
            self.press(Keys.LEFT)
            self.shows(*earlier)
            self.press(Keys.RIGHT)
            self.shows(*pair)

    def test_it_survives_the_pages_own_links(self):
        self.open("compare.html#12..20")
        self.shows(12, 20)
        self.press(Keys.TAB + Keys.ENTER)
        self.assertEqual("main", self.value("document.activeElement.id"))
        self.find(".bar [href^=compare]").click()
        self.shows(12, 20)
        self.assertEqual(["#12..20", ""], self.value(
            "[location.hash, $('.notice').textContent]"))

    def test_a_step_that_fails_to_load_leaves_no_other_in_its_place(self):
        self.open("compare.html#12..13")
        self.shows(12, 13)
        self.js("Paddleball.load = async () => { throw Error('No'); }")
        self.press(Keys.RIGHT)
        self.until("$('.notice').textContent.startsWith('No.')")
        self.assertEqual("", self.value(
            "$('.comparison').textContent + $('.tally').textContent"))

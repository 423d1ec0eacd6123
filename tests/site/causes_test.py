"""Search leads from an error to its cause, and says when it is guessing."""

from selenium.webdriver import Keys

from browser import every_browser
from reader import ReaderTest
from website.causes import causes


class CausesTest(ReaderTest):
    def setUp(self):
        super().setUp()
        self.open("api.html")
        self.press("/")
        self.until("Paddleball.causeRules")

    def search(self, query):
        """The status, and the text of the first three results."""
        return self.driver.execute_async_script("""
            const [query, done] = arguments;
            const part = (name) => document.querySelector(`.finder ${name}`);
            part("input").value = query;
            part("input").oninput().then(() => done([part("p").textContent,
              ...[...part("ol").children].slice(0, 3)
                .map((item) => item.textContent)]));""", query)

    def test_each_example_leads_to_its_own_cause(self):
        self.assertEqual(len(causes()), len({c.anchor for c in causes()}))
        self.assertEqual([], [
            each.title for each in causes() if each.title not in " ".join(
                self.search(f"game.cpp:12:5: error: {each.example}")[1:])])

    @every_browser
    def test_a_message_is_answered_in_its_own_names(self):
        for query, advice in [
                ("game.cpp:9:5: error: ‘sped’ was not declared in this scope;"
                 " did you mean ‘speed’?", "nothing called sped"),
                ("use of undeclared identifier 'Vec2'", "write pb::Vec2"),
                ("undefined reference to `aim(Ball&)'", "aim is declared"),
                ("was not declared in this scope", "Check its spelling"),
                ("expected ‘}’ at end of input", "more { than }")]:
            self.assertIn(advice, self.search(query)[1], query)
        self.press(Keys.ENTER)
        self.until("$('h3:target')?.textContent === 'A } too few'")

    def test_the_reported_symptoms_come_first(self):
        for query, first in [
                ("segfault", "The game crashes"), ("addBall", "add_ball"),
                ("ball gets stuck in the paddle", "6. "),
                ("download", "Get the course")]:
            status, result, *_ = self.search(query)
            self.assertIn(first, result)
            self.assertRegex(status, r"^Results: \d+\. The first is ")

    def test_it_says_when_it_is_guessing(self):
        for query, doubt in [("velocty", "No page has “velocty”"),
                             ("quaternion ball", "No page has “quaternion”"),
                             ("gradescope pegs sound", "No passage has all")]:
            self.assertIn(doubt, self.search(query)[0])
            self.assertTrue(self.value("$('.finder p').offsetWidth > 100"))
        for query in "tunnelling", "tunnel", "substeps", "lesson 12", "colli":
            self.assertNotIn("guess", self.search(query)[0], query)
        self.assertEqual("Nothing matches.", self.search("zqxjkv")[0])

"""Which code a learner finds as they move about the workbench."""

import json

from selenium.webdriver.common.action_chains import ActionChains

from at_the_bench import BenchTest, edited, ours, unzipped, zipped
from curriculum.catalogue import find_lesson
from curriculum.sources import digest


class OnwardTest(BenchTest):
    def arrive_having_passed(self, *numbers):
        """And on the first of them. All have that one's code."""
        lessons = [find_lesson(str(number)) for number in numbers]
        source = lessons[0].source()
        self.enter("score")
        self.upload({"a.zip": zipped({**source, "progress.json": json.dumps({
            "version": 1, "lesson": lessons[0].slug,
            "passed": {each.slug: digest(source) for each in lessons}})})})

    def test_to_look_at_a_lesson_changes_nothing(self):
        self.enter("score")
        self.type_at("game.cpp", 1, " // mine")
        before = unzipped(self.download())
        self.enter("pong")
        self.assertEqual(before, unzipped(self.download()))
        self.assertIn(b"// mine", before["game.cpp"])
        self.assertIn("holds your code for lesson 7, which", self.report())
        self.open("workbench.html")
        self.until("location.hash === '#score'")

    def test_their_own_code_goes_past_lessons_that_are_left_out(self):
        self.enter("speed-gain")
        self.type_at("game.cpp", 1, " // mine")
        self.enter("time-of-impact")
        self.assertEqual(ours(10), self.files())
        self.press("Carry on from your lesson 9")
        self.assertEqual(edited(8, "game.cpp", "\n", " // mine\n"),
                         self.files())

    def test_a_lesson_never_touched_takes_the_improved_code(self):
        self.arrive_having_passed(2)
        self.press("Next")
        self.enter("wall-bounce")
        self.type_at("game.cpp", 1, " // better")
        self.js("const { workspace, task, editor } = "
                "document.querySelector('.bench').bench;"
                "workspace.pass(task, editor.files)")
        self.press("Next")
        self.assertEqual("This is your own code, carried on from lesson 2.",
                         self.report())
        self.assertIn("// better", self.files()["game.cpp"])

    def test_a_double_click_on_next_moves_one_lesson(self):
        self.arrive_having_passed(2, 3)
        ActionChains(self.driver).double_click(
            self.find("[name=next]")).perform()
        self.assertEqual("#ball-radius", self.value("location.hash"))

    def test_the_code_that_passed_can_be_had_back(self):
        self.enter("wall-bounce")
        self.assertIn(" 0 failed", self.check(ours(2)))
        self.until("$('.caution').innerText.includes('1 pass is only here')")
        self.download()
        self.until("!$('.caution').innerText.includes('only here')")
        self.type_at("game.cpp", 1, " broken")
        self.reload()
        self.press("Go back to the code that passed")
        self.assertEqual(ours(2), self.files())
        self.assertIn("broken", self.backups()[0]["game.cpp"])

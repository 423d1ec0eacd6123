"""In the workbench, a page's words about the terminal give way to buttons."""

import json
import re
import zipfile

from at_the_bench import BenchTest
from browser import SITE

TERMINAL = re.compile(r".{0,40}(\./course|workspace|git clone|any editor"
                      r"|a terminal(?! velocity)).{0,60}")
# The page turns the one into buttons, and the other says where it is typed.
EXCUSED = re.compile(r"<pre>.*?</pre>|<code>[^<]*</code> \(at a terminal\)")


class WordingTest(BenchTest):
    def test_no_task_sends_a_learner_to_a_terminal_unawares(self):
        with zipfile.ZipFile(next(SITE.glob("workbench/lessons-*"))) as pack:
            tasks = json.loads(pack.read("course.json"))["tasks"]
        for task in tasks:
            prose = EXCUSED.sub("", " ".join(task["html"].split()))
            with self.subTest(task["id"]):
                self.assertIsNone(TERMINAL.search(re.sub("<.*?>", "", prose)))

    def test_a_command_is_its_button(self):
        self.enter("difficulty")
        self.find("[aria-label='Open the exercise']").click()
        self.until("location.hash.startsWith('#exercise-')")
        self.enter("exercise-wrong-opponent")
        self.assertRegex(self.find(".turned").text, "^ --press left")
        self.assertEqual([], self.value(
            "$$('.bench :is(pre, code, .cm-content)').filter("
            "(each) => each.translate && each.textContent && "
            "!each.querySelector('code'))"))

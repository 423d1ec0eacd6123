"""A shot, before and after its lesson."""

import csv
import shlex
import subprocess

from selenium.webdriver import Keys

from curriculum.places import build as build_folder
from browser import OUTLINE, BrowserTest, every_browser

LAYOUT = """[$('.before-after').offsetHeight, $('.timeline output').value,
             ...$$('.readout').map((readout) => readout.textContent)]"""

# How many pixels differ plainly between the two sides.
DIFFERENCE = """$$('.side canvas')
    .map((c) => c.getContext('2d').getImageData(0, 0, c.width, c.height).data)
    .reduce((a, b) => a.filter((n, i) => i % 4 === 0 &&
                                         Math.abs(n - b[i]) > 40).length)"""


def last_row(lesson, flags):
    program = build_folder() / f"bin/lesson-{lesson.folder.name}"
    trace = subprocess.run(
        [program, "--headless", "--trace", *shlex.split(flags)],
        capture_output=True, text=True, check=True).stdout
    return list(csv.DictReader(trace.splitlines()))[-1]


class BeforeAndAfterTest(BrowserTest):
    def scrub(self, key):
        """The trace of each run on each side, after `key` on the slider."""
        self.find(".timeline [type=range]").send_keys(key)
        self.until("$('.side').traces")
        return self.value("$$('.side').map((side) => side.traces)")

    def last_frame(self, slug):
        self.open(f"lesson-{slug}.html")
        written = self.value(LAYOUT)
        self.scrub(Keys.HOME)
        traces = self.scrub(Keys.END)
        self.assertEqual(self.value(LAYOUT), written)  # Nothing has jumped.
        return traces

    # tests/lessons shows each flaw, and its cure, in the native programs.
    def test_every_flaw_ends_as_it_does_natively_and_the_sides_differ(self):
        for lesson in OUTLINE.lessons[1:]:
            if not (flaw := lesson.fixed_flaw()):
                continue
            with self.subTest(lesson.slug):
                sides = self.last_frame(lesson.slug)
                self.assertIn(flaw.shows, self.find(".before-after").text)
                self.assertNotEqual(*sides)
                if lesson.slug == "grid":  # The same play, for less work.
                    self.assertNotEqual(*self.value(LAYOUT)[2:])
                else:
                    self.assertGreater(self.value(DIFFERENCE), 30)
                for shown, traces in zip((lesson.follows, lesson), sides):
                    for flags, trace in zip(flaw.runs, traces):
                        row = last_row(shown, flags)
                        for name in row.keys() & trace.keys():
                            if row[name]:
                                self.assertAlmostEqual(
                                    trace[name], float(row[name]), 6, name)

    @every_browser
    def test_the_ball_tunnels_before_and_bounces_after(self):
        [before], [after] = self.last_frame("substeps")
        self.assertTrue(before["x"] < 22 and before["vx"] < 0, before)
        self.assertTrue(after["x"] > 38 and after["vx"] > 0, after)
        self.assertNotEqual(*self.value(
            "$$('.side canvas').map((canvas) => canvas.toDataURL())"))
        [before], [after] = self.scrub(Keys.HOME)
        self.assertEqual([before["x"], after["x"]], [125, 125])

    def test_two_frame_rates_disagree_before_and_agree_after(self):
        before, after = self.last_frame("leftover-time")
        self.assertGreater(abs(before[0]["y"] - before[1]["y"]), 10)
        self.assertAlmostEqual(after[0]["y"], after[1]["y"])
        _, after = self.scrub(Keys.LEFT)
        self.assertEqual([trace["frame"] for trace in after], [11, 88])

    def test_the_first_press_of_left_goes_back_one_frame(self):
        self.open("lesson-substeps.html")
        self.assertEqual(self.scrub(Keys.LEFT)[0][0]["frame"], 2)

    def test_substeps_show_in_the_picture_and_the_ball_at_frame_0(self):
        self.last_frame("time-of-impact")
        self.assertGreater(self.value(DIFFERENCE), 500)
        self.assertEqual(self.value("$('.before-after').dataset.zoom"), "")

    def test_replay_runs_the_timeline_to_its_end(self):
        self.open("lesson-substeps.html")
        began = self.value("performance.now()")
        self.find(".replay").click()
        self.until("$('.replay').textContent === 'Pause'")
        self.until("$('.replay').textContent === 'Replay'")
        self.assertGreater(self.value("performance.now()") - began, 3000)
        self.assertEqual(self.value("$('.side').traces[0].frame"), 3)

"""Each scene in scenes/bugs gives its answer, whichever way round it lies.

In answers.json, numbers match to 1e-6, a key that is left out is free,
at_least and at_most give a range, and a list of events is complete.

After a change to how the lab draws, run this with REDRAW=1 set.
"""

import json
import os
import re
import tempfile
import unittest
from pathlib import Path

import symmetry
from programs import ROOT, blocks, output, page, play, words_of

ANSWERS = json.loads(Path(__file__).with_name("answers.json").read_text())
SCENES = ROOT / "scenes" / "bugs"
GALLERY = "collision-bugs.md"


class CollisionBugs(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def assert_matches(self, got, wanted, where="report"):
        if isinstance(wanted, dict) and "at_least" in wanted:
            self.assertGreaterEqual(got, wanted["at_least"] - 1e-6, where)
            self.assertLessEqual(got, wanted["at_most"] + 1e-6, where)
        elif isinstance(wanted, dict):
            for key in wanted:
                self.assert_matches(got[key], wanted[key], f"{where}.{key}")
        elif isinstance(wanted, list):
            self.assertEqual(len(got), len(wanted), f"{where}: {got}")
            for i, item in enumerate(wanted):
                self.assert_matches(got[i], item, f"{where}[{i}]")
        elif isinstance(wanted, (bool, str)):
            self.assertEqual(got, wanted, where)
        else:
            self.assertAlmostEqual(got, wanted, delta=1e-6, msg=where)

    def test_every_scene_has_an_answer_and_a_place_in_the_gallery(self):
        names = {path.stem for path in SCENES.glob("*.json")}
        self.assertEqual(set(ANSWERS), names)
        linked = re.findall(r"\(\.\./scenes/bugs/(.*?)\.json\)", page(GALLERY))
        self.assertEqual(set(linked), names)

    def test_every_answer_holds_mirrored_transposed_and_reversed(self):
        for name, case in ANSWERS.items():
            original = json.loads((SCENES / f"{name}.json").read_text())
            for way in symmetry.ALL:
                scene = way.scene(original)
                for order in "as written", "reversed":
                    with self.subTest(case["shows"], way=way, order=order):
                        file = self.folder / f"{name}.json"
                        file.write_text(json.dumps(scene))
                        report = play(file, "--fps", case["fps"],
                                      "--frames", case["frames"])
                        self.assert_matches(way.undo(report), case["expect"])
                    scene["entities"].reverse()

    def test_the_pictures_are_fresh(self):
        commands = [words_of(line) for line in blocks(GALLERY, "sh")[1:]]
        self.assertCountEqual([Path(c[0]).stem for c in commands], ANSWERS)
        for words in commands:
            name = Path(words[0]).stem
            picture = f"pictures/bugs/{name}.svg"
            self.assertIn(f"]({picture})", page(GALLERY))
            kept = ROOT / "docs" / picture
            fresh = kept if "REDRAW" in os.environ else self.folder / "a.svg"
            output("lab", *words, "--frames", ANSWERS[name]["frames"],
                   "--picture", fresh)
            self.assertTrue(fresh.read_bytes() == kept.read_bytes(),
                            f"{picture} is stale: run this with REDRAW=1 set")

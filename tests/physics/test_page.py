"""The example in docs/physics.md is example.cpp, and prints what it says."""

import os
import re
import subprocess
import unittest
from pathlib import Path

HERE = Path(__file__).parent
PAGE = HERE.parents[1] / "docs" / "physics.md"
BIN = Path(os.environ["PADDLEBALL_BUILD"]) / "bin"


def first_block(language):
    page = PAGE.read_text(encoding="utf-8")
    return re.search(f"```{language}\n(.*?)```", page, re.DOTALL).group(1)


class PageTest(unittest.TestCase):
    maxDiff = None

    def test_the_listing_is_the_compiled_example(self):
        source = (HERE / "example.cpp").read_text(encoding="utf-8")
        self.assertEqual(first_block("cpp"), source)

    def test_the_output_is_what_it_prints(self):
        output = subprocess.check_output(
            [BIN / "test-physics-example"], text=True)
        self.assertEqual(first_block("text"), output)

    def test_the_guide_says_what_every_source_file_is_for(self):
        page = PAGE.with_name("physics-source.md").read_text(encoding="utf-8")
        linked = re.findall(r"\(\.\./common/physics/src/(?:\w+/)?(\w+)\.",
                            page)
        files = (HERE.parents[1] / "common/physics/src").rglob("*.?pp")
        self.assertEqual(set(linked), {file.stem for file in files})

    def test_each_folder_includes_only_those_above_it_in_the_guide(self):
        page = PAGE.with_name("physics-source.md").read_text(encoding="utf-8")
        order = re.findall(r"^\| `(\w+)/`", page, re.MULTILINE)
        for file in (HERE.parents[1] / "common/physics/src").rglob("*.?pp"):
            used = re.findall(r'#include "\.\./(\w+)', file.read_text("utf-8"))
            above = order[:order.index(file.parent.name)]
            self.assertLessEqual(set(used), set(above), file)

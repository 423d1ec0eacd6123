"""Runs the built tools as a user does."""

import json
import os
import re
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PADDLEBALL_BUILD", ROOT / "build" / "default"))
PICTURES = ROOT / "docs" / "pictures"


def command(tool, *words):
    return [str(BUILD / "bin" / f"paddleball-{tool}"), *map(str, words)]


def run(tool, *words, **more):
    more = {"stdout": subprocess.PIPE, "cwd": ROOT, **more}
    return subprocess.run(command(tool, *words), stderr=subprocess.PIPE,
                          encoding="utf-8", timeout=120, **more)


def output(tool, *words):
    result = run(tool, *words)
    assert result.returncode == 0, result.stderr
    return result.stdout


def play(scene, *flags):
    """The lab's report on a scene file."""
    return json.loads(output("lab", scene, "--headless", *flags))


def example(name, *words):
    return subprocess.check_output(
        [BUILD / "bin" / f"example-{name}", *map(str, words)], text=True)


def counters(name, *words):
    """The last row of an example's trace, by column."""
    header, *rows = example(name, "--headless", "--trace", *words).splitlines()
    return dict(zip(header.split(","), map(float, rows[-1].split(","))))


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(f"^```{language}\n(.*?)^```", page(name), re.M | re.S)


def words_of(line):
    """The arguments of a command on a page."""
    return shlex.split(line.replace("\\\n", " "))[1:]


def assert_refused(test, result, *parts):
    test.assertEqual((result.returncode, result.stdout or ""), (2, ""))
    test.assertEqual(len(result.stderr.splitlines()), 1, result.stderr)
    for part in parts:
        test.assertIn(part, result.stderr)


class SceneTest(unittest.TestCase):
    """Has a scene file and a picture to write."""

    version = 1

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.file = Path(folder.name) / "shot.json"
        self.picture = self.file.with_suffix(".svg")

    def scene(self, *entities, **more):
        self.file.write_text(json.dumps(
            {"version": self.version, "entities": entities, **more}))
        return self.file

    def assert_fresh(self, name):
        if "REDRAW" in os.environ:
            (PICTURES / name).write_bytes(self.picture.read_bytes())
        self.assertTrue(
            self.picture.read_bytes() == (PICTURES / name).read_bytes(),
            f"{name} is stale: run this with REDRAW=1 set")

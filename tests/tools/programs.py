"""Runs the built tools as a user does."""

import json
import os
import re
import shlex
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PADDLEBALL_BUILD", ROOT / "build" / "default"))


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

"""A tiny repository of two lessons, to try the generator on."""

import tempfile
from pathlib import Path

FILES = {
    "lessons/01-one/README.md": "# 1. One\n\nThe first.\n",
    "lessons/01-one/game.cpp": "int speed = 1;\n",
    "lessons/01-one/flaw.json": '{"shows": "Slow.", "flags": "--frames 3"}',
    "lessons/01-one/flaw.svg": "<svg/>",
    "lessons/01-one/exercises/faster.md":
        "# Faster\n\nDo it.\n\n## Hint 1\n\nAdd.\n\n## Solution\n\nTwo.\n",
    "lessons/02-two/game.cpp": "int speed = 2;\n",
    "docs/README.md": "# The manual\n\n[Zebra](zebra.md), [Ant](ant.md#a)\n",
    "docs/ant.md": "# Ant\n\n## A\n",
    "docs/bee.md": "# Bee\n",
    "docs/zebra.md": "# Zebra\n",
    "docs/teaching/plan.md": "# Plan\n",
    "scenes/shot.json": '{"version": 1}\n',
}


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, "utf-8")


def repository(test):
    scratch = tempfile.TemporaryDirectory(prefix="a site ")
    test.addCleanup(scratch.cleanup)
    root = Path(scratch.name).resolve()
    write(root, FILES)
    return root

"""A tiny repository of three lessons and a branch, to try the generator on."""

import tempfile
from pathlib import Path

FILES = {
    "lessons/course.json": """{"version": 1, "lessons": {
        "one": {"part": "Part 1", "restart": true},
        "three": {"part": "Part 2"}, "aside": {"follows": "one"}}}""",
    "docs/site/site.json":
        '{"front": "two", "posters": {}, "sweeps": {}, "vectors": {},'
        ' "layers": [], "renamed": {},'
        ' "joined": {"manual-wasp.html": "manual-ant.html#a"},'
        ' "see": {"World": ["manual-ant.html"]}}',
    "docs/site/published.txt": "scenes/old/shot.json\n",
    "lessons/01-one/README.md": "# 1. One\n\nThe first.\n",
    "lessons/01-one/game.cpp": "int speed = 1;\n",
    "lessons/01-one/flaw.json": '{"shows": "Slow.", "flags": "--frames 3"}',
    "lessons/01-one/flaw.svg": "<svg/>",
    "lessons/01-one/exercises/faster.md":
        "# Faster\n\nDo it.\n\n## Hint 1\n\nAdd.\n\n## Solution\n\nTwo.\n",
    "lessons/01-one/exercises/faster.patch":
        "--- a/game.cpp\n+++ b/game.cpp\n@@ -1 +1,2 @@\n int speed = 1;\n"
        "+int fix;\n",
    "lessons/02-two/game.cpp": "int speed = 2;\n",
    "lessons/03-three/README.md": "# 3. Three\n\nThe third.\n",
    "lessons/03-three/game.cpp": "int speed = 3;\n",
    "lessons/04-aside/README.md": "# 4. Aside\n\nA branch.\n",
    "lessons/04-aside/game.cpp": "int speed = 4;\n",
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

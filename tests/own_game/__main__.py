"""python3 tests/own_game [LESSON...]: takes the pages' screenshots again.

A lesson's screenshots.json names each one in its figures/, and says when it is
taken: {"name.png": {"seconds": 2.5, "size": [1000, 400]}}.
"""

import json
import sys
from contextlib import ExitStack
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
sys.path[:1] = [str(TOP / "tools"), str(TOP / "tests")]

from judge.limits import Limits  # noqa: E402
from judge.project.build import own_slot  # noqa: E402
from judge.task import Task  # noqa: E402
from curriculum.catalogue import all_lessons, find_lesson  # noqa: E402
from curriculum.lessons import Lesson  # noqa: E402
from judge.project.bench import Bench  # noqa: E402
from judge.project.window import Playing  # noqa: E402


def take_screenshots(lesson: Lesson, listing: Path) -> None:
    task = Task(lesson, None, lesson.folder)
    with own_slot(task, TOP, "checks") as slot, ExitStack() as stack:
        bench = Bench(task, lesson.source(), slot, Limits(), stack)
        for name, when in json.loads(listing.read_bytes()).items():
            with ExitStack() as bench.this_check:
                game = Playing(bench)
                game.resize(*when.get("size", (800, 600)))
                game.play(when["seconds"], each=0.05)
                path = lesson.folder / "figures" / name
                path.parent.mkdir(exist_ok=True)
                path.write_bytes(game.look().png())
                print(path.relative_to(TOP))


for each in [*map(find_lesson, sys.argv[1:])] or all_lessons():
    if (each.folder / "screenshots.json").exists():
        take_screenshots(each, each.folder / "screenshots.json")

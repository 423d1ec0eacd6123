"""An autograder for Gradescope, and the results.json that it writes.

https://gradescope-autograders.readthedocs.io/en/latest/specs/ describes both.
"""

import os
import shlex
from pathlib import Path
from typing import Any

from curriculum import places
from judge.limits import Limits
from judge.task import Task

from . import printable
from .feedback import summary
from .marker import Mark

COURSE_FOLDERS = ["common", "docs", "lessons", "scenes", "tests", "tools"]
NOT_PACKED = {"node_modules", "__pycache__"}

# Unless its settings say otherwise, an autograder is killed at 768 MB. A game
# may use this many, which leaves room for us.
MEGABYTES, OUR_MEGABYTES = 512, 256


def autograder(task: Task, limits: Limits) -> dict[str, bytes]:
    """Its files: the two scripts, the course and any private checks."""
    words = [task.lesson.slug, "--time-limit", str(limits.seconds),
             "--memory-limit", str(limits.megabytes)]
    if task.exercise:
        words += ["--exercise", task.exercise.name]
    files = {f"course/{name}": (places.ROOT / name).read_bytes()
             for name in ("CMakeLists.txt", "course", "LICENSE", "README.md")}
    for name in COURSE_FOLDERS:
        files.update(_files_in(places.ROOT / name, f"course/{name}"))
    if task.private_checks:
        files.update(_files_in(task.private_checks, "checks"))
        words += ["--checks", "source/checks"]
    for name in "setup.sh", "run_autograder":
        script = Path(__file__).with_name(name).read_text("utf-8")
        files[name] = script.replace("ARGUMENTS", shlex.join(words)).encode()
    return files


def settings(limits: Limits) -> str:
    if limits.megabytes <= MEGABYTES:
        return ("It is sized for the usual 768 MB and 10 minutes. If it ever "
                "stops, raise them under Autograder Settings.")
    return ("Under Autograder Settings, give it at least "
            f"{limits.megabytes + OUR_MEGABYTES} MB, for that --memory-limit.")


def results(mark: Mark, task: Task) -> dict[str, Any]:
    verdict = mark.verdict
    return {
        "score": mark.score,
        "output": printable(f"{summary(mark, task)}\n{verdict.preface}"),
        "output_format": "text",  # Left out, this one would be HTML.
        "test_output_format": "text",
        "test_name_format": "text",
        "tests": [
            {"name": "Score", "score": mark.score, "max_score": mark.total},
            *({"name": printable(each.name),
               "status": "passed" if each.state == "passed" else "failed",
               "output": printable(str(each) or each.text)
               or "This check was not reached."}
              for each in verdict.results)]}


def _files_in(folder: Path, name: str) -> dict[str, bytes]:
    files = {}
    for entry in os.listdir(folder):
        if entry.startswith(".") or entry in NOT_PACKED:
            continue
        if (folder / entry).is_dir():
            files.update(_files_in(folder / entry, f"{name}/{entry}"))
        else:
            files[f"{name}/{entry}"] = (folder / entry).read_bytes()
    return files

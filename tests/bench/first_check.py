"""How long a learner waits for their first check, as ratios from one run.

    python3 tests/bench/first_check.py [LESSON ...]

Run it on a quiet machine. For each lesson it starts from a new build folder,
with ccache off, and runs lesson 1. Then it checks the lesson's code with a `;`
left out, and once more with it put back. The one-file SFML game is lesson 0.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools"))

from judge.building import course_build as build  # noqa: E402
from curriculum import places, sources  # noqa: E402
from curriculum.catalogue import find_lesson  # noqa: E402
from rebuild import fastest, rebuild_after_edit  # noqa: E402


def seconds_for(*words, status=0):
    start = time.perf_counter()
    done = subprocess.run([sys.executable, places.ROOT / "tools/course",
                           *words], capture_output=True, text=True)
    if done.returncode != status:
        sys.exit(done.stdout + done.stderr)
    return time.perf_counter() - start


def measure(lesson):
    seconds_for("run", "1", "--headless")
    seconds_for("start", lesson.slug)
    right = lesson.source()
    sources.write(places.workspace(), {
        **right, "game.cpp": right["game.cpp"].replace(b";", b"", 1)})
    error = seconds_for("check", status=1)
    sources.write(places.workspace(), right)
    verdict = seconds_for("check")
    prologue = find_lesson("0")
    build.build(prologue.program)
    [sfml] = fastest([rebuild_after_edit(prologue, "*.cpp")], 5)
    print(f"{lesson.folder.name:22}{sfml:8.2f}{error:8.2f}{verdict:8.2f}"
          f"{error / sfml:8.1f}{verdict / sfml:8.1f}", flush=True)


def main(names):
    os.environ["CCACHE_DISABLE"] = "1"
    print(f"{'':22}{'seconds':^24}{'/ SFML':^16}\n{'lesson':22}{'SFML':>8}"
          + f"{'error':>8}{'verdict':>8}" * 2)
    for name in names:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["PADDLEBALL_BUILD"] = f"{scratch}/build"
            os.environ["PADDLEBALL_WORKSPACE"] = f"{scratch}/workspace"
            measure(find_lesson(name))


if __name__ == "__main__":
    main(sys.argv[1:] or ["1", "23"])

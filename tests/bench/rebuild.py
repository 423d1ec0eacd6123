"""How long a learner waits after an edit, as ratios from one run.

    python3 tests/bench/rebuild.py [ROUNDS]

Run it on a quiet machine. It works in a temporary workspace, turns ccache
off, and touches (but does not change) the source of four lessons. The
one-file SFML game is lesson 0.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools"))

from judge.building import course_build as build  # noqa: E402
from curriculum import places, sources  # noqa: E402
from curriculum.catalogue import find_lesson  # noqa: E402
from curriculum.lessons import Lesson  # noqa: E402

Job = Callable[[], None]


def course(*words: str) -> None:
    subprocess.run([sys.executable, places.ROOT / "tools/course", *words],
                   check=True, stdout=subprocess.DEVNULL)


def rebuild_after_edit(lesson: Lesson, pattern: str) -> Job:
    def job() -> None:
        for path in lesson.folder.glob(pattern):
            path.touch()
        build.build(f"lesson-{lesson.folder.name}")
    return job


def repeat_check(lesson: Lesson, folder: Path) -> Job:
    """Edit game.cpp, and wait for the whole of `course check`."""
    sources.write(folder, lesson.source())

    def job() -> None:
        with open(folder / "game.cpp", "a") as file:
            file.write("// An edit.\n")
        course("check", lesson.slug, "--dir", str(folder))
    return job


def fastest(jobs: list[Job], rounds: int) -> list[float]:
    """The least seconds for each, since noise only ever adds. They take
    turns, so that a slow spell falls on all alike."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(1 + rounds):  # The first round only warms up.
        for job, taken in zip(jobs, times):
            start = time.perf_counter()
            job()
            taken.append(time.perf_counter() - start)
    return [min(taken[1:]) for taken in times]


def main(rounds: int) -> None:
    prologue, *lessons = map(find_lesson, ["0", "2", "23", "45"])
    print(f"{'':22}{'seconds':^24}{'rebuild':>10}{'check':>10}\n"
          f"{'lesson':22}{'SFML':>8}{'rebuild':>8}{'check':>8}"
          f"{'/ SFML':>10}{'/ rebuild':>10}")
    for lesson in lessons:
        os.environ.pop("CCACHE_DISABLE", None)
        with tempfile.TemporaryDirectory() as folder:
            os.environ["PADDLEBALL_WORKSPACE"] = folder
            jobs = [rebuild_after_edit(prologue, "*.cpp"),
                    rebuild_after_edit(lesson, "game.cpp"),
                    repeat_check(lesson, Path(folder))]
            jobs[-1]()  # Whatever libraries are missing may use the cache.
            os.environ["CCACHE_DISABLE"] = "1"
            sfml, rebuild, check = fastest(jobs, rounds)
        print(f"{lesson.folder.name:22}{sfml:8.2f}{rebuild:8.2f}{check:8.2f}"
              f"{rebuild / sfml:10.2f}{check / rebuild:10.2f}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 5)
